"""What a browser would make of an export."""

from html.parser import HTMLParser

from markdown_it import MarkdownIt


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.links, self.text = set(), set(), [], ""
        self.feed(html)
        self.close()

    @classmethod
    def of_markdown(cls, markdown):
        """As read by a viewer that lets raw HTML and every kind of link through."""
        reader = MarkdownIt("commonmark").enable(["strikethrough", "table"])
        reader.validateLink = lambda address: True
        return cls(reader.render(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}
        self.links += [value for name, value in attrs if name == "href"]

    def handle_data(self, data):
        self.text += data

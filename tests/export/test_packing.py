import io
import json
import random
import zipfile

import pytest

from bot.export.json_file import to_json
from bot.export.packing import Package, Packing, pack
from bot.export.verify import check_story, read_proof
from tests.cases.chronicles import chronicle, post, turn


def noise(size):
    return random.Random(size).randbytes(size // 2).hex()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        [name] = archive.namelist()
        return archive.read(name).decode()


@pytest.mark.parametrize(("title", "name"), [("Wieża Łez!", "wieza-lez.json"), ("../🗼", "story.json")])
def test_a_file_that_fits_is_sent_as_it_is_under_the_storys_title(title, name):
    story = chronicle(turn(0), title=title)
    content = to_json(story).encode()
    assert pack(story, to_json, "json", len(content)) == Package({name: content}, Packing.WHOLE)


def test_a_file_that_is_too_large_is_zipped():
    story = chronicle(turn(0, post("a" * 9000)))
    package = pack(story, to_json, "json", 5000)
    assert package.packing is Packing.ZIPPED
    assert unzipped(package.files["wieza.json.zip"]) == to_json(story)


def test_a_zip_that_is_too_large_is_split_by_turns_into_files_that_each_verify(tmp_path):
    story = chronicle(*(turn(n, post(noise(2000 + 2 * n))) for n in range(30)), epilogue="Fin")
    package = pack(story, to_json, "json", 6000)
    assert package.packing is Packing.VOLUMES
    checked, epilogues = [], []
    for name, content in sorted(package.files.items()):
        assert len(content) <= 6000
        (tmp_path / name).write_bytes(content)
        checked += [finding.turn for finding in check_story(read_proof(tmp_path / name))]
        epilogues.append(json.loads(unzipped(content) if ".zip" in name else content)["story"]["epilogue"])
    assert checked == list(range(30))
    assert (set(epilogues[:-1]), epilogues[-1]) == ({None}, "Fin")


def test_one_turn_that_is_too_large_is_cut_into_pieces_that_join_again():
    story = chronicle(turn(0, post(noise(20_000))))
    package = pack(story, to_json, "json", 5000)
    assert package.packing is Packing.PIECES
    assert list(package.files)[:2] == ["wieza.json.zip.001", "wieza.json.zip.002"]
    assert max(map(len, package.files.values())) == 5000
    assert unzipped(b"".join(package.files.values())) == to_json(story)


@pytest.mark.parametrize(("size", "counts"), [(1, [10, 10, 3]), (12, [8, 8, 7])])
def test_a_message_keeps_within_the_count_and_the_size(size, counts):
    package = Package({str(n): b"x" * size for n in range(23)}, Packing.VOLUMES)
    assert [len(batch) for batch in package.batches(10, 100)] == counts

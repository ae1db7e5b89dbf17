import pytest

from bot.reading.inflection import is_form_of

FORMS = {
    "Ogłada": "ogłady ogładzie ogładę ogładą ogladzie",
    "Zwinność": "zwinności zwinnością zwinnoscia",
    "Zmysły": "zmysłów zmysłami zmysłach",
    "Inżynieria": "inżynierii inżynierię inżynierią",
    "Pies": "psa psu psem",
    "Łowca": "łowcy łowcę łowcą",
    "Wąż": "węża wężem",
    "Koń": "konia koniem koniowi",
    "Bandyta": "bandytę bandycie",
    "zamków": "zamek zamki zamka",
    "Strážce": "strážci strážcem strážců",
    "Havel": "havla havlovi",
    "Kůň": "koně koni",
    "Wolf": "wolves",
}


@pytest.mark.parametrize(("name", "forms"), FORMS.items())
def test_a_word_is_known_in_every_case(name, forms):
    assert [form for form in forms.split() if not is_form_of(form, name)] == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ogląda", "Ogłada"),
        ("maga", "Magia"),
        ("magii", "Mag"),
        ("inżyniera", "Inżynieria"),
        ("walk", "Walka"),
    ],
)
def test_a_related_or_similar_word_is_not_a_case(typed, name):
    assert not is_form_of(typed, name)

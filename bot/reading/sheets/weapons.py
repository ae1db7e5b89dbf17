"""A weapon's class: from its brackets, else from a common word in its name."""

import re

from bot.errors import Refusal
from bot.reading.sheets.labels import folded
from bot.reading.sheets.lines import Line
from bot.reading.sheets.syntax import split_brackets
from bot.reading.sheets.values import quoted, read_name
from bot.rules.fallathan.sheet import Weapon, WeaponKind
from bot.text import fold

CLASS_WORDS = {
    WeaponKind.UNARMED: "bez broni, unarmed, beze zbraně, naturalna, natural, přirozená",
    WeaponKind.SMALL: "mała, small, malá, mały, małe, malý",
    WeaponKind.ORDINARY: (
        "zwykła, ordinary, běžná, zwykły, zwykłe, jednoręczna, jednoręczny, normal, regular, one-handed, "
        "běžný, obyčejná, obyčejný, jednoruční"
    ),
    WeaponKind.TWO_HANDED: (
        "dwuręczna, two-handed, obouruční, dwuręczny, dwuręczne, oburęczna, oburęczny, dvouruční, 2h"
    ),
    WeaponKind.RANGED: "dystansowa, ranged, střelná, dystansowy, dystansowe, zasięgowa, střelný, na dálku",
    WeaponKind.SPELL: "czar, spell, kouzlo, zaklęcie, magia, magic, magie",
}
_COMMON_WEAPONS = {
    WeaponKind.UNARMED: "pięści, pięść, fists, fist, pěsti, pěst",
    WeaponKind.SMALL: "sztylet, nóż, kordzik, dagger, knife, dýka, nůž",
    WeaponKind.ORDINARY: (
        "miecz, szabla, rapier, topór, toporek, siekiera, włócznia, pałka, maczuga, buława, młot, sword, "
        "sabre, saber, axe, spear, club, mace, hammer, meč, šavle, rapír, sekera, kopí, kyj, palcát, "
        "kladivo"
    ),
    WeaponKind.TWO_HANDED: (
        "halabarda, berdysz, pika, greatsword, greataxe, halberd, pike, halapartna, obouručák"
    ),
    WeaponKind.RANGED: "łuk, kusza, proca, bow, longbow, shortbow, crossbow, sling, kuše, prak",
}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


_CLASSES = {_words(word): kind for kind, words in CLASS_WORDS.items() for word in folded(words)}
_COMMON = {word: kind for kind, words in _COMMON_WEAPONS.items() for word in folded(words)}


def weapon_class(text: str) -> WeaponKind | None:
    return _CLASSES.get(re.sub(r"^bron | weapon$| zbran$", "", _words(text)))


def read_weapon(line: Line, text: str) -> Weapon:
    name, brackets = split_brackets(text)
    kind = _class_by_name(name) if brackets is None else weapon_class(brackets)
    if kind is None:
        raise Refusal("sheet-weapon-class", line=line.number, text=quoted(text), name=quoted(name))
    return Weapon(name=read_name(line, name), kind=kind)


def _class_by_name(name: str) -> WeaponKind | None:
    words = _words(name)
    named = {kind for word, kind in _CLASSES.items() if f" {word} " in f" {words} "}
    common = [_COMMON[word] for word in words.split() if word in _COMMON]
    # `miecz dwuręczny` is two-handed, but `mały łuk` is still a bow and `magic sword` no spell.
    if named == {WeaponKind.TWO_HANDED} and common in ([], [WeaponKind.ORDINARY]):
        return WeaponKind.TWO_HANDED
    if len(common) == 1:
        return common[0]
    return weapon_class(name)

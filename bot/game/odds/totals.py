"""The odds of free dice, and of a roll-and-keep pool."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot.errors import Refusal
from bot.game.odds.question import Question
from bot.game.rollkeep.opponents import answer_of
from bot.game.rollkeep.orders import Order, plan_for, read_basis
from bot.game.rollkeep.resources import ruleset
from bot.game.rollkeep.traits import Basis, as_pool
from bot.game.sheet_cards import readable
from bot.game.table import Table
from bot.rules import dice
from bot.rules.rollkeep.odds import OpposedOdds, RaiseOdds, opposed_odds, raise_odds, total_odds
from bot.rules.rollkeep.plan import Attempt, Plan, prepare
from bot.rules.rollkeep.profiles import Ruleset


@dataclass(frozen=True)
class TotalOdds:
    notation: str
    totals: dice.Distribution
    #: The character, trait and skill.
    names: list[str] = field(default_factory=list)
    #: The target, and for a pool each further raise.
    targets: list[RaiseOdds] = field(default_factory=list)
    #: The other side's pool, and the odds against it.
    opposed: tuple[str, OpposedOdds] | None = None


def _of_expression(expression: dice.Expression, target: int | None) -> TotalOdds:
    totals = dice.distribution(expression)
    targets = [] if target is None else [RaiseOdds(0, target, totals.at_least(target))]
    return TotalOdds(expression.notation, totals, targets=targets)


def _of_plan(plan: Plan, other: Plan | None, names: list[str]) -> TotalOdds:
    return TotalOdds(
        str(plan.pool),
        total_odds(plan),
        names,
        [] if plan.target is None else raise_odds(plan),
        (str(other.pool), opposed_odds(plan, other)) if other else None,
    )


def _opposing_plan(table: Table | None, acting: Basis, question: Question) -> Plan | None:
    if not question.against:
        if question.against_trait:
            raise Refusal("against-missing")
        return None
    if pool := as_pool(question.against):
        return prepare(Attempt(pool=pool), ruleset(table) if table else Ruleset())
    if table is None:
        raise Refusal("odds-against-pool")
    other = readable(table, question.against)
    return plan_for(table, other, answer_of(table, other, acting, question.against_trait), Order())


def of_dice(table: Table | None, text: str, question: Question) -> Callable[[], TotalOdds]:
    """`table` is a roll-and-keep story, whose rules then apply to a pool."""
    pool = as_pool(text) if table else None
    if pool is None:
        expression = dice.parse(text, k_keeps=table is not None)
        pool = as_pool(expression.notation)
    if pool is None:
        question.allow_only("dice", "target")
        return partial(_of_expression, expression, question.target)
    question.allow_only("dice", "target", "modifier", "against", "against_trait")
    attempt = Attempt(pool=pool, target=question.target, bonus=question.modifier or 0)
    plan = prepare(attempt, ruleset(table) if table else Ruleset())
    return partial(_of_plan, plan, _opposing_plan(table, Basis(pool=pool), question), [])


def of_sheet(table: Table, question: Question) -> Callable[[], TotalOdds]:
    question.allow_only("character", "trait", "skill", "target", "modifier", "against", "against_trait")
    character = readable(table, question.character)
    order = Order(
        trait=question.trait, skill=question.skill, target=question.target, bonus=question.modifier or 0
    )
    basis = read_basis(table, character, order)
    plan, other = plan_for(table, character, basis, order), _opposing_plan(table, basis, question)
    return partial(_of_plan, plan, other, [character.name, basis.label or ""])

"""Data that the referee would pass over without a word. It is refused, with the reason."""

from turnlog.rules.language import operations as do
from turnlog.rules.language import rules as kinds
from turnlog.rules.language.vocabulary import MORE_SELECTORS, needs_the_table
from turnlog.rules.powers.abilities import Ability, Activity, Subordinate

_NOT_ROLLED = {"ac", "dcs", "spell-dc", "class-dc", *MORE_SELECTORS} - {"recovery", "persistent-recovery"}
_DERIVED = ("speed", "max-hp", "bulk-limit", "dying-limit", "hardness")
_ONLY_ITS_OWN = (kinds.Shaping, kinds.Forbid, kinds.AuraRule, kinds.Toggle, kinds.FormRule)
_AT_ALL_TIMES = (
    "speed-penalties", "holds", "allies", "fast-healing", "invisibility", "concealment", "composition-limit",
    "concealed-to-hide", "opposite-sides", "some-slowing",
)  # fmt: skip
_FOR_A_PASSIVE = {
    "name",
    "text",
    "traits",
    "passive",
    "actions",
    "once_per",
    "modifiers",
    "extra_damage",
    "aura",
    "rules",
}
_FOR_A_SUBORDINATE = {
    "strike": {"with_", "kind", "disrupts", "penalty", "modifiers", "extra_damage"},
    "act": {"with_", "action", "penalty", "modifiers"},
    "stride": {"feet", "speeds", "mode", "through_target"},
    "step": set[str](),
}


def why_ignored(part: object, triggered: bool) -> str | None:
    """`part` is a rule or an operation; `triggered` is whether it stands in a trigger or a reaction."""
    match part:
        case do.Procedure():
            return 'A procedure is only for the built-in actions; take one of them with "use".'
        case do.Prevent(amount=None, leave=None, resistance=None):
            return 'A prevent operation needs an "amount", a "resistance", or "leave".'
        case do.Prevent() | do.Intercept() | do.Disrupt() | do.RollAgain() if not triggered:
            return f"The {part.__struct_config__.tag} operation changes what it interrupts, so it needs a trigger."
        case do.BaseOperation(to="them" | "other") if not triggered:
            return f'"to: {part.to}" names a party to an event, so it needs a trigger.'
        case do.AttackRoll(weapon="roll" | "both") if part.modifier:
            return 'An attack takes its modifier from either "modifier" or the weapon, not both.'
        case do.Rolling(damage=None) if part.shares or getattr(part, "basic", False):
            return 'A roll with "basic" or "shares" needs "damage" to share out.'
        case do.AttackRoll() | do.CheckRoll() if part.dc and part.against:
            return 'A roll is against either a "dc" or the statistic in "against", not both.'
        case do.Move(step=True) if part.feet or part.mode:
            return 'A Step is 5 feet on land, so it takes no "feet" or "mode".'
        case do.Move(way=str()) if not triggered:
            return 'A move with "way" is measured from the maker of an effect, so it needs a trigger.'
        case do.Summon() if bool(part.creature) == bool(part.level):
            return 'A summon operation needs either a "creature", or the highest "level" of one to pick.'
        case do.ApplyEffect(on_sustain=()) if part.sustain_range or part.sustain_once:
            return '"sustain_range" and "sustain_once" need "on_sustain".'
        case do.Choose() if bool(part.options) == bool(part.among):
            return 'A choice needs either "options" or "among".'
        case do.Choose(only=(_, *_)) if part.among != "harmful-spells":
            return '"only" narrows a choice among harmful-spells.'
        case do.MakeStrike(echoes=True, delivers=None):
            return '"echoes" needs a spell in "delivers".'
        case do.MakeStrike(as_save=True, delivers=None):
            return '"as_save" needs a spell in "delivers".'
        case do.ForEach(of="targets") if part.within:
            return '"within" needs "of": allies, enemies or others.'
        case kinds.BaseRule():
            return _why_a_rule_is_ignored(part)
    return None


def _why_a_rule_is_ignored(rule: kinds.BaseRule) -> str | None:
    tag, selectors = rule.__struct_config__.tag, kinds.listed(getattr(rule, "to", ()))
    derived = any(each.endswith(_DERIVED) for each in selectors)
    if isinstance(rule, _ONLY_ITS_OWN) or (isinstance(rule, kinds.ModifierRule | kinds.Adjustment) and derived):
        for expression in (rule.when, getattr(rule, "feet", None), getattr(rule, "value", None)):
            if expression and (name := needs_the_table(expression, of_a_total=derived)):
                return f'This {tag} rule is worked out from the creature alone, so it cannot ask about "{name}".'
    match rule:
        case kinds.Ignore() if rule.when and rule.what in _AT_ALL_TIMES:
            return f'A creature ignores {rule.what} at all times or never, so that rule takes no "when".'
        case kinds.DefenseRule() if (rule.kind == "immunity") != (rule.value is None):
            return 'A weakness or resistance needs a "value", and an immunity takes none.'
        case kinds.DefenseRule(kind="immunity") if rule.except_:
            return 'An immunity takes no "except"; narrow it with "when".'
        case kinds.ChangedDice(sides=None, larger=False, at_least=None):
            return 'A dice rule needs "sides", "larger" or "at_least".'
        case kinds.AlteredStrike(
            traits=(), loses=(), pierces=(), material=None, damage_type=None, specialization=False
        ):
            return "An alter-strike rule must alter something."
        case kinds.AlteredSpell(traits=(), fewer_actions=0, keeps_slot=False):
            return "An alter-spell rule must alter something."
        case kinds.SizeRule(size=None, reach=None, steps=0, more_reach=0):
            return "A size rule must change the size or the reach."
        case kinds.TraitsRule(gains=(), loses=(), not_immune=()):
            return 'A traits rule needs "gains", "loses" or "not_immune".'
        case kinds.ProficiencyRule() if any(
            each in _NOT_ROLLED or each.endswith(("attack", "damage")) for each in selectors
        ):
            return "A proficiency rule is for saves, skills and Perception."
        case kinds.ChangedDegree() | kinds.RollTwice() | kinds.Substitute():
            unrolled = [each for each in selectors if each in _NOT_ROLLED or each.endswith(("damage", *_DERIVED))]
            unrolled = [each for each in unrolled if (tag, each) != ("degree", "ac")]
            return f'A {tag} rule changes a check, and "{unrolled[0]}" is not one.' if unrolled else None
        case kinds.TriggerRule(operations=()):
            return 'A trigger needs "operations".'
        case kinds.TriggerRule(within=None) if "enters" in rule.events:
            return 'A trigger on "enters" needs "within".'
    return None


def _given(value: Ability | Subordinate) -> list[str]:
    blank = Ability() if isinstance(value, Ability) else Subordinate(value.do)
    return [name for name in value.__struct_fields__ if getattr(value, name) != getattr(blank, name)]


def why_shorthand_is_ignored(activity: Activity) -> str | None:
    """Finish a sentence that begins with the activity's name."""
    for rule in activity.rules if isinstance(activity, Ability) else ():
        if isinstance(rule, kinds.FormRule) or (isinstance(rule, kinds.TriggerRule) and "begins" in rule.events):
            return 'has a rule that acts as an effect begins; put it in the "rules" of an effect.'
    if isinstance(activity, Ability) and activity.passive:
        idle = [each for each in _given(activity) if each not in _FOR_A_PASSIVE]
        return f'is passive, so its "{idle[0]}" would never be used; give it a trigger in "rules".' if idle else None
    for action in (each for outcome in (activity, *activity.outcomes.values()) for each in outcome.does):
        if idle := [each for each in _given(action) if each not in _FOR_A_SUBORDINATE[action.do]]:
            return f'has a {action.do} in "does", which has no use for "{idle[0].rstrip("_")}".'
    rolls = activity.attack is not False or activity.save or activity.check
    problems = {
        "can have only one of attack, save and check.": sum(
            (activity.attack is not False, bool(activity.save), bool(activity.check))
        )
        > 1,
        "is basic, but names no save.": activity.basic and not activity.save,
        "has outcomes, but no attack, save or check to choose among them.": activity.outcomes and not rolls,
        'has "against", but no check or attack.': activity.against and not activity.check and activity.attack is False,
        'has "immune_to_all", but no "immunity".': activity.immune_to_all and not activity.immunity,
        'is "free", but has no trigger; a free action has "actions: 0".': getattr(activity, "free", False)
        and not getattr(activity, "trigger", None),
    }
    return next((problem for problem, found in problems.items() if found), None)

"""`diskwars simulate` with a campaign, which plays the whole of it many times over."""

from argparse import Namespace
from concurrent.futures import Executor

from builder.cli.battle_options import chosen_bots, chosen_seed
from builder.cli.console import BREAKS_RULES, WrongCall, say, say_json, warn
from builder.cli.lab_output import carry_out, finish, saving_after, say_findings
from builder.engine.specs.components import Unplayable
from builder.lab.campaign_runs import CampaignRuns
from builder.lab.reports.campaign_report import campaign_findings, campaign_rate, early_wins
from builder.library.user_library import Library
from builder.model.campaign import Campaign

_NOT_FOR_CAMPAIGNS = (
    "scenario", "against", "compare", "fairness", "swap_initiative", "strong_games", "seat", "details",
    "no_terrain", "no_scenario_cards",
)  # fmt: skip


def simulate_campaign(args: Namespace, campaign: Campaign, library: Library, workers: Executor) -> int:
    for name in _NOT_FOR_CAMPAIGNS:
        if (value := getattr(args, name)) is not None and value is not False and value != []:
            raise WrongCall(f"--{name.replace('_', '-')} does not go with a campaign.")
    if len(args.armies) > 1:
        raise WrongCall("A campaign is played by itself, with the armies that it holds.")
    bots = chosen_bots(args, len(campaign.sides))
    try:
        runs = CampaignRuns(library.catalogue(), campaign, args.games, bots, chosen_seed(args))
    except Unplayable as error:
        warn(f"diskwars: {error}")
        return BREAKS_RULES
    if runs.faults and not args.allow_illegal:
        for fault in runs.faults:
            warn(f"{args.armies[0]}: {fault.message} [{fault.code}]")
        warn("diskwars: A campaign with faults does not play. Mend it, or add --allow-illegal.")
        return BREAKS_RULES
    carry_out(runs, workers)
    findings = campaign_findings(runs)
    with saving_after(args, findings, runs.catalogue, library.settings, runs.stopped):
        if args.json:
            say_json(_json(runs) | findings.as_json())
        else:
            say_findings(findings)
            say(f"It took {runs.seconds:.1f} s.")
    return finish(findings, runs.stopped)


def _json(runs: CampaignRuns) -> dict[str, object]:
    sides = runs.campaign.sides
    rates = [campaign_rate(runs, side.id) for side in sides]
    places = {side.id: number for number, side in enumerate(sides)}
    return {
        "games": runs.totals.endings.total(),
        "wins": [rate.wins for rate in rates],
        "intervals": [rate.interval for rate in rates],
        "actions": runs.totals.actions,
        "seconds": round(runs.seconds, 4),
        "names": [side.name for side in sides],
        "battles": runs.totals.battles.total(),
        "seed": runs.seed,
        "early_win": [
            {
                "side": places[each.side],
                "after_win": each.after_win[:2],
                "after_loss": each.after_loss[:2],
                "swing": each.swing if each.is_known else None,
                "interval": each.interval if each.is_known else None,
            }
            for each in early_wins(runs)
        ],
        "failures": runs.totals.failures,
        "stopped": runs.stopped or None,
    }

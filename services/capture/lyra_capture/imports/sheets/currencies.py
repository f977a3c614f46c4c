"""Brings a file's rows into the player's currency, and squares their total with the file's own."""

from collections.abc import Sequence
from decimal import Decimal

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.sheets.money import to_cents
from lyra_capture.imports.sheets.rows import EntryRow, SessionRow
from lyra_poker.money import Cents, spell
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import Doubt, Option
from lyra_shared.settings import Settings


def in_home_currency(
    rows: Sequence[SessionRow | EntryRow], choices: Choices, settings: Settings, findings: Findings
) -> list[SessionRow | EntryRow]:
    """A file in one currency is taken at face value, unless he gives a rate for it."""
    home = settings.currency
    dollars = home if settings.symbol == "$" else "USD"
    named = [dollars if row.currency == "$" else row.currency for row in rows]
    used = {currency for currency in named if currency}
    if named.count(None) > len(named) / 2:  # People mark only the nights that they played abroad.
        used.add(home)
    unpriced = sorted(used - {home} - choices.rates.keys())
    if unpriced and len(used) > 1:
        question = f"This file mixes currencies. What is one of each worth in {home}?"
        options = tuple(Option(value=code, label=code) for code in unpriced[:20])
        findings.doubts.append(Doubt(choice="rates", question=question, options=options))
    elif unpriced:
        findings.notice(f"Amounts are in {unpriced[0]}, and are taken at face value as {home}")
    kept: list[SessionRow | EntryRow] = []
    for row, currency in zip(rows, named, strict=True):
        rate = choices.rates.get(currency or home, Decimal(1))
        if rate == 0:
            findings.skip(row.line.number, f"It is in {currency or home}.", row.line.sheet)
        elif rate == 1:
            kept.append(row)
        else:
            findings.notice(f"Amounts and blinds in {currency or home} are converted at {rate}")
            if isinstance(row, SessionRow):
                kept.append(converted(row, rate))
            else:
                amount = to_cents(row.entry.amount * rate)
                kept.append(row._replace(entry=row.entry.but(amount=amount)))
    return kept


def converted(row: SessionRow, rate: Decimal) -> SessionRow:
    def at_rate(cents: Cents | None) -> Cents | None:
        return cents and to_cents(cents * rate)

    def blinds(stakes: Stakes | None) -> Stakes | None:
        return stakes and stakes.but(**{name: b and (at_rate(b) or 1) for name, b in stakes})

    session = row.session
    amounts = {name: at_rate(getattr(session, name)) for name in ("buy_in", "net", "expenses")}
    earlier = tuple(s.but(stakes=blinds(s.stakes), net=at_rate(s.net)) for s in session.earlier)
    session = session.but(**amounts, stakes=blinds(session.stakes), earlier=earlier)
    return row._replace(session=session, claimed=at_rate(row.claimed))


def explain_total(rows: Sequence[SessionRow], symbol: str, findings: Findings) -> None:
    """He will compare Lyra's net with the old app's, and must be told why they differ."""
    gaps = [(row, (row.session.net or 0) - row.claimed) for row in rows if row.claimed is not None]
    gaps = [(row, gap) for row, gap in gaps if gap]
    if not gaps:
        return
    net = sum(row.session.net or 0 for row in rows)
    ours, theirs = (spell(n, symbol, signed=True) for n in (net, net - sum(g for _, g in gaps)))
    findings.notice(
        f"Cash-outs less buy-ins come to {ours}, where the file's profits for cash games "
        f"come to {theirs}"
    )
    spent = [(row, gap) for row, gap in gaps if 0 < gap <= row.session.expenses]
    other = [(row, gap) for row, gap in gaps if not 0 < gap <= row.session.expenses]
    for group, cause in (
        (spent, "is expenses, which Lyra keeps beside the result"),
        (other, "is in profits that are not the cash-out less the buy-ins"),
    ):
        if group:
            amount = spell(abs(sum(gap for _, gap in group)), symbol)
            numbers = (row.line.number for row, _ in group)
            findings.notice(f"{amount} of the difference {cause}", *numbers)


def explain_tournaments(rows: Sequence[SessionRow], symbol: str, findings: Findings) -> None:
    """Only for a file in one currency, where their results can be added up."""
    currencies = {*findings.tournaments, *(row.currency for row in rows)} - {None}
    if len(currencies) <= 1 and (won := findings.tournaments.total()):
        amount = spell(won, symbol, signed=True)
        findings.notice(f"The skipped tournaments come to {amount}, which your old total may count")

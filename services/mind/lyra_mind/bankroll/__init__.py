"""The bankroll in chat.

- `moves`: which amounts moved away from the table. It reads each among its words (`tagging`,
  `around`) as one of the `transfers` or the `extras`.
- `moods`: whether a clause is asked, so that nothing is written from it.
- `entries`: writes those, corrects them and takes them back.
- `backing`, `loans`: other people's money, whose `parties` they share.
- `limits`, `reminders`, `quitting`: when he means to stop, that the time has come, and whether
  he should now.
- `standing`: answers on the balance, a shot, the risk of ruin and the tax year.
"""

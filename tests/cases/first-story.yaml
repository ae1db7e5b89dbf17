# A non-combat turn and a combat turn. Comments give the expected results.
start: 2027-03-01T18:00:00Z
steps:
  - {as: gm, slash: story new, options: {title: Drzwi w baszcie, system: fallathan, language: pl, turn_length: 3d}}
  - {as: player1, slash: character import, options: {file: sheets/lolla.txt}}
  - {as: player2, slash: character import, options: {file: sheets/borin.txt}}
  - {as: gm, slash: npc import, options: {file: sheets/straznik.txt}}
  - {as: gm, slash: narrate, options: {text: "Schody kończą się pod okutymi drzwiami. Zza nich nie dobiega żaden dźwięk."}}

  # Conditional; Dobry wzrok, Elfie zmysły, Ślusarstwo.
  - as: player1
    say: |
      Lolla przykłada ucho do desek, po czym ostrożnie kładzie dłoń na klamce.

      NC: Sprawdzam klamkę. Jeśli drzwi puszczą, rozglądam się po izbie (Dobry wzrok, Elfie zmysły). Jeśli nie, biorę się za zamek (Ślusarstwo).
  - {wait: 49h}   # one reminder, to player2 alone
  - {bot: restart}
  - {wait: 24h}   # one more to player2; then the deadline: Borin is absent, the GM is pinged

  - {dice: [71, 9]}   # value 80, PE 67: minimal success, Oop 4
  - {as: gm, slash: check, options: {character: Lolla, trait: Ślusarstwo}}
  - {as: gm, slash: check, options: {character: Lolla, trait: Przekonywanie}}   # refused: one action a turn
  - {as: gm, slash: check, options: {character: Borin, trait: Krzepa}}          # refused: absent
  - {dice: [33]}      # passive, so allowed: success, Oop 11; only the GM sees it
  - {as: gm, slash: check, options: {character: Borin, trait: Zmysły, hidden: true, reason: kroki za ścianą}}
  - {dice: [4]}
  - {as: gm, slash: roll, options: {dice: k6, question: "Co jest w skrzyni?"}}
  - {as: gm, slash: narrate, options: {text: "Zamek ustępuje w ostatniej chwili. Zza skrzyni podnosi się strażnik z mieczem w dłoni."}}

  - {as: player1, say: "Lolla nurkuje pod ostrzem.\n**NC:** atakuję strażnika sztyletem"}
  - {as: player2, slash: declare, options: {text: Zasłaniam wejście i czekam.}}
  - {dice: [20, 77, 30]}   # Lolla, then Strażnik, then Borin
  - {as: gm, slash: initiative}
  - {dice: [30, 80, 20, 70]}   # hit against 67, dodge fails, damage succeeds against 48, defence fails: a serious wound
  - {as: gm, slash: attack, options: {attacker: Lolla, target: Strażnik}}
  - {dice: [60, 50]}           # a miss; Borin's dodge is still rolled; no damage roll
  - {as: gm, slash: attack, options: {attacker: Strażnik, target: Borin}}
  - {as: gm, slash: narrate, options: {text: "Sztylet znajduje szczelinę w kolczudze. Miecz krzesze iskry o futrynę."}}

  - {as: gm, slash: story export, options: {format: json}}
  - {as: player2, slash: story export, options: {format: json}}   # no trace of the hidden check or the guard's values

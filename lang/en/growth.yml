ANIMUSZ:
  Growth:
    rank: Rank
    rankOf: "Rank {rank}"
    nextRank: "earn {count} more XP for rank {rank}"
    buying: Who can buy it
    hint: These limit only what heroes can choose or buy. Whoever holds it can use it.
    after: Advanced career, open after
    afterHint: Finishing any one of these opens this career. With none, a new hero can start in it.
    reward: XP for finishing it
    advanced: Advanced
    needs: "Needs: {list}"
    meter: "It uses {name}, a meter that you do not have."
    meterFrom: "It uses {name}, a meter that comes with: {list}."
    kind: { skill: Skill, attribute: Attribute, card: Card, talent: Talent, career: Finished career }
    lack:
      rank: "rank {rank} ({count} XP earned)"
      skill: "{name} {value}"
      attribute: "{name} {value}"
      card: "the card {name}"
      talent: "the talent {name}"
      career: "to finish the career {name}"
      follow: "the career {name}"
    shelf: { open: On sale, next: Within reach next, far: Further off }
    goal: { skill: Steps in career skills, card: Cards bought, talent: Talents bought }
    finish: Finish the career
    finished: Finished
    brings: "Finishing it brings {count} XP, and makes your purchases so far final."
    opens: "It opens: {list}."
  Refusal:
    notYetOpen: "{name} asks for a rank, a career or a prerequisite that you do not have yet."
    notForBeginners: "{name} is not open to a new hero of this career."
    careerUnfinished: "The career {career} still needs purchases before it can be finished."
    finishedAlready: "{name} has already finished the career {career}."
    careerFinishedSince: "Final since you finished the career {career}."
    prerequisiteOf: "First refund {name}, which needed this."

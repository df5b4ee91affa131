### The coach's words for All Fives. See ends-coach.ftl for what all reasons keep to.

## The counting aid

fives-aid-scoring = Unseen tiles that would score now
fives-aid-none = None would score on this table.
fives-aid-points = Points
fives-aid-tiles = Tiles

## What comes before a reason

reason-reaches_target = Its { $scored } points reach the target of { $target }.
reason-both_score = It scores { $scored }, as { $against } does.
reason-forgoes = It passes up the { $scored } that { $against } scores.

## Reasons. $sum is a count with its terms, such as 4 + 6 = 10.

fives-coach-player =
    { $you ->
        [yes] you
       *[no] { $name }
    }
fives-coach-threats =
    { $instead ->
        [one] After { $against }, { $tile } would score { $most }.
       *[other] After { $against }, { $instead } would score, such as { $tile } for { $most }.
    }
reason-scores = It scores { $sum }, while { $against } leaves the count at { $instead }, for nothing.
reason-scores_more = It scores { $sum }, while { $against } scores only { $instead }.
reason-enters = It scores { $sum }. A first score must be { $entry } or more, so the { $instead } that { $against } makes would not count.
reason-guards_target =
    { $count ->
        [0] A score of { $needs } would win { fives-coach-player } the match, and no tile that { fives-coach-player } may hold makes it. After { $against }, { $instead } would.
        [one] A score of { $needs } would win { fives-coach-player } the match, and only one tile that { fives-coach-player } may hold makes it. After { $against }, { $instead } would.
       *[other] A score of { $needs } would win { fives-coach-player } the match, and { $count } tiles that { fives-coach-player } may hold make it. After { $against }, { $instead } would.
    }
reason-leaves_no_score = It leaves the count at { $total }, where no tile that { fives-coach-player } may hold scores. { fives-coach-threats }
reason-leaves_less =
    { $count ->
        [one] It leaves the count at { $total }, where one tile that { fives-coach-player } may hold scores, for { $risk }. { fives-coach-threats }
       *[other] It leaves the count at { $total }, where { $count } tiles that { fives-coach-player } may hold score, for { $risk } at most. { fives-coach-threats }
    }
reason-scores_next = No unseen tile fits after it, so the turn comes back, and then { $tile } scores { $points }.
reason-scores_back = It sets up a score of { $least } or more, most often with { $tile }: { $count } of the { $replies } tiles that { fives-coach-player } may answer with allow that. After { $against }, { $instead } of { $others } would.
reason-opens_arms = It opens the spinner's arms, which take a { $number }. There are { $count } in hand, and { $unseen } unseen.
reason-keeps_arms_shut =
    { $count ->
        [0] It keeps the spinner's arms shut. { $against } would open them to the { $number }, with none in hand and { $unseen } unseen.
       *[other] It keeps the spinner's arms shut. { $against } would open them to the { $number }, with only { $count } in hand and { $unseen } unseen.
    }

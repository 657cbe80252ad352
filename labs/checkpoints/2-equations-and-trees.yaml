title: Normal Equations and Trees
summary: Work small cases on paper, from scaling a column to choosing a split, until the code holds no surprises.
after: turbine-alarms

rounds:
  - title: The review
    intro: |
      Every case here is small enough for paper and a calculator. Logarithms are to base 2.
    checks:
      - id: normalise
        title: Normalise a column
        lab: apartment-energy
        numbers:
          centre: 5 * int(10, 18)
          spread: pick(5, 10, 20)
          column: shuffle(centre + spread * [-1.4, -0.2, 0.2, 1.4])
          z: pick(1.5, 2, 2.5, 3)
          unseen: centre + z * spread
          all: [column, unseen]
        text: |
          In the training rows, a column of floor areas holds **{{column}}**. Its standard deviation is {{spread}}.
          A test row arrives with an area of **{{unseen}}**.
        questions:
          - type: number
            ask: Which mean does the scaler save?
            answer: centre
            mistakes:
              - name: Included the test row
                answer: mean(all)
                why: That mean includes the test row. The scaler is fitted before any test row is seen.
              - { name: Gave the total, answer: sum(column), why: That is the total. Divide it by the number of rows. }
            hint: Average the column over the training rows.
            why: It is saved, with the standard deviation, as part of the model.
          - type: number
            ask: What is the test row's standardised area?
            answer: z
            decimals: 2
            mistakes:
              - name: Refitted the scaler on all rows
                answer: (unseen - mean(all)) / sqrt(variance(all))
                why: You fitted the scaler again with the test row in it. The weights were learned on the old scale.
              - {
                  name: Only centred it,
                  answer: unseen - centre,
                  why: That is centred. Now divide by the standard deviation.,
                }
              - { name: Didn't centre it, answer: unseen / spread, why: Subtract the saved mean before you divide. }
              - {
                  name: Subtracted backwards,
                  answer: -z,
                  why: 'It is the value minus the mean, so above average is positive.',
                }
            hint: Subtract the saved mean, then divide by the saved standard deviation.
            why: $({{unseen}} - {{centre}}) / {{spread}} = {{z}}$. It lies beyond every training row, and it should look that way.
          - type: choice
            ask: Some courses normalise all the rows and split afterwards. Why use the training rows only?
            options:
              - text: The test rows stand for future data, which can't have helped to build the model
                right: true
              - text: The test rows would otherwise not have a mean of exactly 0
                why: They usually don't have one anyway, and needn't. If they differ from the training rows, the model should see it.
              - text: It always gives a better test score
                why: It can give a worse one. The aim is a score that you can believe.
              - text: It makes no difference, since no labels are used
                why: Often the difference is small. But the features alone tell the model where the test rows lie.
            why: The leak is often small, but it grows when the test rows differ, which is just when you need an honest score.
        rule:
          model: |
            Each column gets its own mean and standard deviation, learned from the training rows, saved, and applied to
            every later row. Here they are {{centre}} and {{spread}}, so {{unseen}} becomes {{z}}. Using all rows would
            give the model knowledge that it can't have once it is in use.

      - id: splits
        title: Random splits
        lab: harbour-tide
        numbers:
          rows: 50 * int(3, 19)
        text: You have **{{rows}} rows**, sorted by date of entry, and all from the same population.
        questions:
          - type: number
            ask: How many training rows does an 80/20 split give?
            answer: rows * 0.8
            mistakes:
              - {
                  name: Gave the test rows,
                  answer: rows * 0.2,
                  why: Those are the test rows. The larger share is for training.,
                }
              - { name: Gave the percentage, answer: 80, why: '80 is a percentage. Take that share of {{rows}}.' }
            hint: The first figure is the percentage that is used for training.
            why: That leaves {{rows * 0.2}} for testing.
          - type: number
            ask: How many test rows does a 90/10 split give?
            answer: rows / 10
            mistakes:
              - {
                  name: Gave the training rows,
                  answer: rows * 0.9,
                  why: Those are the training rows. The smaller share is held out.,
                }
              - { name: Gave the percentage, answer: 10, why: '10 is a percentage. Take that share of {{rows}}.' }
            hint: The second figure is the percentage that is held out.
            why: More rows to learn from, but half as many to judge by, so the score is noisier.
          - type: choice
            ask: How should the test rows be chosen?
            options:
              - text: Shuffle the row numbers once with a recorded seed, and cut `X` and `y` by them
                right: true
              - text: Shuffle `X`, shuffle `y`, and cut both
                why: Two separate shuffles give each row somebody else's label.
              - text: Draw the training rows at random, then draw the test rows at random from all the rows
                why: Many rows would land in both sets, and the model would be tested on what it has seen.
              - text: Try several seeds, and keep the split with the best score
                why: That finds the easiest test rows, not the best model.
            why: Every row is in exactly one set, keeps its label, and can be put there again.
        rule:
          model: |
            Shuffle once and cut once, so that both sets look like the whole and share no row. Of {{rows}} rows, 80/20 gives
            {{rows * 0.8}} and {{rows * 0.2}}, and 90/10 gives {{rows * 0.9}} and {{rows / 10}}: a slightly better model, but
            a less certain score.

      - id: folds
        title: Cross-validation
        lab: harbour-tide
        numbers:
          k: pick(5, 10)
          rows: 10 * int(6, 30)
          degrees: int(3, 8)
          errors: shuffle(int(10, 14), int(15, 18), int(19, 22), int(30, 45))
        text: You compare **{{degrees}} polynomial degrees** by **{{k}}-fold** cross-validation on **{{rows}} training rows**.
        questions:
          - type: number
            ask: How many rows does each fit learn from?
            answer: rows - rows / k
            mistakes:
              - {
                  name: Gave one fold,
                  answer: rows / k,
                  why: That is the one fold that is held out. The fit uses all the others.,
                }
              - { name: Held nothing out, answer: rows, why: Then nothing would be left to score that fit on. }
            hint: The rows are cut into {{k}} equal folds, and each fit leaves one out.
            why: '{{k - 1}} folds of {{rows / k}} rows.'
          - type: number
            ask: How many fits does the comparison take, not counting the final refit?
            answer: k * degrees
            mistakes:
              - { name: Counted one degree, answer: k, why: That scores one degree. Each of the others needs the same. }
              - {
                  name: One fit for each degree,
                  answer: degrees,
                  why: Each degree is fitted afresh for every fold that is held out.,
                }
              - {
                  name: Missed a fold,
                  answer: (k - 1) * degrees,
                  why: 'Every fold takes a turn at being held out, the last one too.',
                }
            hint: Count the fits for one degree first.
            why: '{{k}} fits for each of {{degrees}} degrees.'
          - type: number
            ask: A quicker run, with four equal folds, gives MSEs of {{errors}}. What is the cross-validated MSE?
            answer: mean(errors)
            decimals: 2
            mistakes:
              - {
                  name: Took the best fold,
                  answer: min(errors),
                  why: That fold had the easiest rows. All the folds count equally.,
                }
              - {
                  name: Gave the total,
                  answer: sum(errors),
                  why: A total grows with the number of folds. Divide by it.,
                }
              - name: Took the median
                answer: mean(slice(sort(errors), 1, 3))
                why: The median hides the bad fold, and its rows are as real as the others.
            hint: Every row is held out once, and every row should count the same.
            why: With equal folds, the mean of their MSEs is the MSE over all the held-out predictions.
        rule:
          model: |
            In k-fold cross-validation each row is held out once: k fits, each on all folds but one, and their errors are
            averaged. Here that is {{k}} fits on {{rows - rows / k}} rows for each degree, {{k * degrees}} in all. The degree
            with the lowest average is then refitted on all {{rows}} rows.

      - id: bias-column
        title: Shapes with a bias column
        lab: bakery-oven-timer
        numbers:
          n: 10 * int(4, 12)
          d: int(2, 7)
          m: int(12, 29)
        text: |
          You have **{{n}} training rows**, **{{m}} test rows** and **{{d}} features**. You put a column of ones beside the
          training features to make $X$, and solve $X^\top X w = X^\top y$.
        questions:
          - type: shape
            ask: What is the shape of $X^\top X$?
            answer: [d + 1, d + 1]
            mistakes:
              - {
                  name: Forgot the bias column,
                  answer: [d, d],
                  why: The column of ones is a column of $X$ like any other.,
                }
              - {
                  name: Multiplied the other way,
                  answer: [n, n],
                  why: 'That is $X X^\top$. In $X^\top X$ the rows are summed away.',
                }
              - {
                  name: Gave the shape of X,
                  answer: [n, d + 1],
                  why: That is $X$ itself. Now multiply its transpose by it.,
                }
            hint: An (a, b) matrix times a (b, c) matrix is (a, c). Start from the shape of $X$.
            why: Its size depends on the columns alone, however many rows there are.
          - type: number
            ask: How many weights are in $w$?
            answer: d + 1
            mistakes:
              - { name: Forgot the bias, answer: d, why: 'The column of ones has a weight too: the intercept.' }
              - { name: One for each row, answer: n, why: Weights go with columns. All the rows share them. }
            hint: '$Xw$ needs one weight for each column of $X$.'
            why: One for each feature, and the intercept.
          - type: shape
            ask: What is the shape of the matrix that you multiply by $w$ to predict the test rows?
            answer: [m, d + 1]
            mistakes:
              - name: No bias column on the test rows
                answer: [m, d]
                why: That has too few columns for $w$. What did you add to the training rows?
              - { name: Used the training rows, answer: [n, d + 1], why: That predicts the training rows. }
              - { name: Swapped rows and columns, answer: [d + 1, m], why: 'Rows come first, one for each prediction.' }
            hint: It needs a row for each prediction and a column for each weight.
            why: The test rows get their column of ones too, in the same place.
        rule:
          model: |
            A column of ones turns the intercept into one more weight, so d features need d + 1 weights, and every matrix
            that meets them needs that column. Here $X$ is ({{n}}, {{d + 1}}), $X^\top X$ is ({{d + 1}}, {{d + 1}}) and
            the test matrix is ({{m}}, {{d + 1}}).

      - id: pseudoinverse
        title: A tiny pseudoinverse
        lab: weighbridge-gauges
        numbers:
          c: int(2, 4)
          t: int(2, 6)
          slope: t * (1 + c ** 2)
        text: |
          The second gauge always reads {{c}} times the first. Use a library for this one: run the code wherever you have
          numpy, such as a Try in any lab.

          ```python
          import numpy as np

          X = np.array([[1, {{c}}], [2, {{2 * c}}], [3, {{3 * c}}]])
          y = np.array([{{slope * [1, 2, 3]}}])
          print(np.linalg.pinv(X) @ y)
          ```
        questions:
          - type: shape
            ask: What is the shape of `np.linalg.pinv(X)`?
            answer: [2, 3]
            mistakes:
              - {
                  name: Gave the shape of X,
                  answer: [3, 2],
                  why: That is `X`. Its pseudoinverse goes the other way. It turns labels into weights.,
                }
              - {
                  name: Made it square,
                  answer: [2, 2],
                  why: 'That is $X^\top X$. The pseudoinverse has to multiply `y`, which has three values.',
                }
            hint: It multiplies `y`, and gives one weight for each column.
            why: It takes three labels to two weights.
          - type: number
            ask: What is the second weight?
            answer: t * c
            decimals: 2
            mistakes:
              - { name: Gave the first weight, answer: t, why: That is the first one. }
              - name: Put everything on one gauge
                answer: slope / c
                why: With a first weight of 0 that fits, but so do many pairs. The pseudoinverse picks the shortest.
              - {
                  name: Dropped the second gauge,
                  answer: 0,
                  why: The pseudoinverse drops no column. It shares the weight between them.,
                }
            hint: Every pair with $w_1 + {{c}} w_2 = {{slope}}$ fits. The library returns the one with the least $w_1^2 + w_2^2$.
            why: The weights are {{t}} and {{t * c}}.
          - type: choice
            ask: Why not use `np.linalg.inv(X.T @ X)` here?
            options:
              - text: One column is a multiple of the other, so that matrix has no inverse
                right: true
              - text: That matrix isn't square
                why: $X^\top X$ is always square. Here it is 2 by 2. Work out its determinant.
              - text: No weights fit these rows exactly
                why: Some do, and least squares wouldn't need an exact fit anyway. The trouble is how **many** fit.
            why: One eigenvalue of $X^\top X$ is 0. The pseudoinverse leaves that direction out instead of dividing by it.
        rule:
          model: |
            When columns repeat each other, many weights fit equally well and $X^\top X$ can't be inverted. The pseudoinverse
            still gives a least-squares answer: the shortest one. Here anything with $w_1 + {{c}} w_2 = {{slope}}$ fits, and
            it picks ({{t}}, {{t * c}}).

      - id: condition
        title: Condition numbers
        lab: weighbridge-gauges
        numbers:
          largest: 100 * int(2, 9)
          middle: int(3, 40)
          smallest: pick(0.01, 0.02, 0.05)
          penalty: pick(1, 2, 5)
        text: The eigenvalues of $X^\top X$ are **{{largest}}**, **{{middle}}** and **{{smallest}}**.
        questions:
          - type: number
            ask: What is the condition number of $X^\top X$?
            answer: largest / smallest
            mistakes:
              - {
                  name: Divided the wrong way,
                  answer: smallest / largest,
                  why: That is upside down. A condition number is at least 1.,
                }
              - {
                  name: Subtracted,
                  answer: largest - smallest,
                  why: 'It is a ratio, so it stays the same when the whole matrix is scaled.',
                }
              - name: Gave that of X
                answer: sqrt(largest / smallest)
                why: That is the condition number of $X$. Forming $X^\top X$ squares it.
            hint: Compare the largest eigenvalue with the smallest.
            why: A small relative error in $X^\top y$ can come out up to {{largest / smallest}} times as large in the weights.
          - type: number
            ask: Ridge adds {{penalty}} to each entry on the diagonal. What is the condition number then?
            answer: (largest + penalty) / (smallest + penalty)
            decimals: 1
            mistakes:
              - {
                  name: Left it unchanged,
                  answer: largest / smallest,
                  why: Adding to the diagonal moves every eigenvalue up by that much.,
                }
              - {
                  name: Raised only the smallest,
                  answer: largest / (smallest + penalty),
                  why: Nearly. The largest eigenvalue goes up too.,
                }
            hint: Adding $\lambda$ to the diagonal adds $\lambda$ to every eigenvalue.
            why: The largest eigenvalue hardly notices, and the smallest is lifted well clear of 0.
          - type: choice
            ask: With standardised columns, what does a tiny eigenvalue tell you?
            options:
              - text: Some columns nearly repeat each other, so their weights are poorly pinned down
                right: true
              - text: The labels are noisy
                why: $X^\top X$ is made without the labels. It magnifies their noise, but it can't measure it.
              - text: The training error will be large
                why: The training error can be tiny, while huge weights of opposite signs cancel each other.
            why: The rows barely vary in one direction, so noise decides the weight along it.
        rule:
          model: |
            The condition number is the largest eigenvalue over the smallest, and says how much solving can magnify noise.
            Here it is {{largest / smallest}}. A ridge penalty of {{penalty}} brings it down to about
            {{round((largest + penalty) / (smallest + penalty))}}, at the price of slightly shrunken weights.

      - id: entropy
        title: Entropy
        lab: faulty-circuit-boards
        numbers:
          total: pick(10, 12, 16, 20)
          bad: int(2, total / 2 - 2)
          p: bad / total
          h: entropy(bad, total - bad)
        text: A node holds **{{total}} circuit boards**, of which **{{bad}}** are faulty.
        questions:
          - type: number
            ask: What is its entropy, in bits?
            answer: h
            decimals: 2
            unit: bits
            mistakes:
              - {
                  name: Used natural logarithms,
                  answer: h * ln(2),
                  why: 'You used $\ln$. For bits, divide that by $\ln 2$.',
                }
              - {
                  name: Used base 10,
                  answer: h * ln(2) / ln(10),
                  why: 'You used base 10. For bits, divide that by $\log_{10} 2$.',
                }
              - {
                  name: Lost the minus sign,
                  answer: -h,
                  why: 'The logarithm of a share is negative, so the formula starts with a minus.',
                }
              - {
                  name: Counted one class,
                  answer: -p * log2(p),
                  why: That is the term for the faulty boards. The good ones have one too.,
                }
            hint: Add up $-p \log_2 p$ over both classes, where $p$ is the class's share of the node.
            why: The faulty boards give {{round(-p * log2(p), 3)}} and the good ones {{round(h + p * log2(p), 3)}}.
          - type: number
            ask: With how many faulty boards, out of {{total}}, would the entropy be highest?
            answer: total / 2
            mistakes:
              - {
                  name: All faulty,
                  answer: total,
                  why: 'Then you would be sure of every board. Entropy measures doubt, not badness.',
                }
              - { name: None faulty, answer: 0, why: 'A node with one class is pure, and its entropy is 0.' }
            hint: When is it hardest to guess the class of a board picked at random?
            why: An even mix has 1 bit, and a pure node has 0.
        rule:
          model: |
            Entropy, $-\sum p \log_2 p$, measures how unsure you are of a row's class: 0 in a pure node, and 1 bit for two
            classes evenly mixed. With {{bad}} faulty boards in {{total}} it is {{round(h, 2)}} bits.

      - id: gain
        title: Information gain
        lab: faulty-circuit-boards
        numbers:
          left: [int(3, 6), int(0, 1)]
          right: [int(1, 4), int(9, 14)]
          share: sum(left) / sum(left, right)
          parent: entropy(left + right)
          after: share * entropy(left) + (1 - share) * entropy(right)
        text: |
          A test on one measurement splits a node in two.

          | Node | Faulty | Good | Entropy |
          | --- | --- | --- | --- |
          | Parent | {{left[0] + right[0]}} | {{left[1] + right[1]}} | {{round(parent, 3)}} |
          | Left child | {{left[0]}} | {{left[1]}} | {{round(entropy(left), 3)}} |
          | Right child | {{right[0]}} | {{right[1]}} | {{round(entropy(right), 3)}} |
        questions:
          - type: number
            ask: What is the information gain, in bits?
            answer: parent - after
            decimals: 2
            unit: bits
            mistakes:
              - name: Didn't weight the children
                answer: parent - (entropy(left) + entropy(right)) / 2
                why: You counted the children equally, but one has {{sum(left)}} rows and the other {{sum(right)}}.
              - name: Gave the entropy that is left
                answer: after
                why: That is the entropy after the split. The gain is how far it has dropped.
              - name: Added the children
                answer: parent - entropy(left) - entropy(right)
                why: A row goes to one child, not to both. Weight each child by its share of the rows.
            hint: From the parent's entropy, subtract each child's entropy times its share of the rows.
            why: The children's weighted entropy is {{round(after, 3)}}, down from {{round(parent, 3)}}.
          - type: choice
            ask: There are twenty measurements. Which one does the node split on?
            options:
              - text: The one with the highest gain, after trying them all
                right: true
              - text: The first one whose gain is above 0
                why: Nearly any split gains a little by luck. The one that matters may be the last in the list.
              - text: The one that makes the purest single child
                why: Cutting off one row always makes a pure child, and tells you next to nothing about the rest.
            why: The search is repeated in every node, on that node's own rows.
        rule:
          model: |
            Gain is the parent's entropy minus the children's, each weighted by its share of the rows, so that a tiny pure
            child counts for little. Here the weights are {{sum(left)}}/{{sum(left, right)}} and
            {{sum(right)}}/{{sum(left, right)}}, and the gain is {{round(parent - after, 2)}} bits.

      - id: threshold
        title: The best regression threshold
        lab: parcel-tariff
        numbers:
          x: 2 * [1, int(2, 3), int(4, 5), int(6, 7), int(8, 10)]
          cut: int(2, 3)
          y: int(4, 9) + [0, int(1, 2), int(0, 3), int(1, 3), int(0, 4)] + int(9, 14) * ([0, 1, 2, 3, 4] >= cut)
          low: slice(y, 0, cut)
          high: slice(y, cut)
          other: 5 - cut
          left: cut * variance(low) + other * variance(high)
        text: |
          A regression tree may split these five parcels once, halfway between two neighbouring weights.

          | Weight | {{x[0]}} | {{x[1]}} | {{x[2]}} | {{x[3]}} | {{x[4]}} |
          | --- | --- | --- | --- | --- | --- |
          | Price | {{y[0]}} | {{y[1]}} | {{y[2]}} | {{y[3]}} | {{y[4]}} |
        questions:
          - type: number
            ask: Which threshold leaves the least squared error?
            answer: (x[cut - 1] + x[cut]) / 2
            mistakes:
              - name: Split one parcel away
                answer: (x[other - 1] + x[other]) / 2
                why: That puts a cheap parcel and a dear one in the same leaf, far from their mean.
              - {
                  name: Gave the weight below,
                  answer: 'x[cut - 1]',
                  why: 'That is the right gap. Go halfway to the next weight.',
                }
              - {
                  name: Gave the weight above,
                  answer: 'x[cut]',
                  why: 'That is the right gap. Go halfway to the weight before.',
                }
            hint: A threshold is a weight. Look for the one that leaves similar prices on each side.
            why: It separates the cheap parcels from the dear ones.
          - type: number
            ask: What does the leaf for the heavier parcels predict?
            answer: mean(high)
            decimals: 2
            mistakes:
              - {
                  name: Averaged every parcel,
                  answer: mean(y),
                  why: That is the prediction before the split. A leaf uses its own rows.,
                }
              - { name: Took the other leaf, answer: mean(low), why: That is the leaf for the lighter parcels. }
            hint: Which single price has the least squared error for the parcels in that leaf?
            why: The mean of {{high}}.
          - type: number
            ask: What is the total squared error of the five parcels after the split?
            answer: left
            decimals: 1
            mistakes:
              - name: Added the variances
                answer: variance(low) + variance(high)
                why: A variance is an error per row. Multiply each by the number of rows in its leaf.
              - {
                  name: Gave the error before the split,
                  answer: 5 * variance(y),
                  why: Measure each price from the mean of its **own** leaf.,
                }
              - { name: Gave the mean, answer: left / 5, why: That is the mean over the five parcels. Give the total. }
            hint: Square the distance from each price to its leaf's mean, and add up all five.
            why: It was {{round(5 * variance(y), 1)}} before the split.
        rule:
          model: |
            A regression tree tries a threshold in each gap, predicts the mean on either side, and keeps the one that leaves
            the least squared error, which is the least variance weighted by rows. Here {{(x[cut - 1] + x[cut]) / 2}} takes it
            from {{round(5 * variance(y), 1)}} to {{round(left, 1)}}.

      - id: buckets
        title: Bucketed candidates
        lab: turbine-alarms
        numbers:
          rows: 1000 * int(12, 60)
          features: int(4, 9)
          buckets: pick(16, 32, 64)
        text: |
          A node has **{{rows}} rows** and **{{features}} features**, and no value occurs twice in a column.
        questions:
          - type: number
            ask: How many thresholds does an exact search try for one feature?
            answer: rows - 1
            mistakes:
              - {
                  name: One for each row,
                  answer: rows,
                  why: A threshold goes **between** two neighbouring values. Count the gaps.,
                }
              - {
                  name: Counted every feature,
                  answer: (rows - 1) * features,
                  why: That is for all the features together.,
                }
            hint: Sort the values. Where can a threshold go?
            why: One in each gap.
          - type: number
            ask: Each feature is cut into {{buckets}} buckets, and only the borders between them are tried. How many candidates are there over all the features?
            answer: (buckets - 1) * features
            mistakes:
              - name: Counted buckets, not borders
                answer: buckets * features
                why: A threshold after the last bucket would have no rows on one side. Count the borders between buckets.
              - {
                  name: Counted one feature,
                  answer: buckets - 1,
                  why: That is for one feature. The node tries them all.,
                }
            hint: Count the borders for one feature first.
            why: Down from {{(rows - 1) * features}}.
          - type: choice
            ask: What do you give up?
            options:
              - text: The best threshold may lie inside a bucket, so the split can be slightly off
                right: true
              - text: Most of the rows are no longer used
                why: Every row is still counted in its bucket. Only the places where you may cut are fewer.
              - text: Nothing, since the same tree always comes out
                why: What if the classes change over in the middle of a bucket?
            why: It is usually a small loss, and the time that you save is large.
        rule:
          model: |
            Neighbouring thresholds give nearly the same split, so it is enough to try a few that are spread over the
            column. Here {{buckets}} buckets leave {{(buckets - 1) * features}} candidates in place of
            {{(rows - 1) * features}}, and one pass over the rows counts what is in each bucket.

      - id: caching
        title: Searches saved by caching
        lab: turbine-alarms
        numbers:
          splits: int(6, 14)
          plain: splits * (splits + 1) / 2
          cached: 2 * splits - 1
        text: |
          A tree starts as one leaf and makes **{{splits}} splits**. Before each, it needs the best split of every leaf, and
          takes the best of those. Finding one leaf's best split is one **search**. Nothing is searched after the last split.
        questions:
          - type: number
            ask: How many searches are made if every leaf is searched afresh before each split?
            answer: plain
            mistakes:
              - {
                  name: One for each split,
                  answer: splits,
                  why: 'Before the third split there are three leaves, and all three are searched.',
                }
              - {
                  name: Every round at full size,
                  answer: splits ** 2,
                  why: The tree has that many leaves only in the last round. It starts with one.,
                }
              - {
                  name: Searched after the last split,
                  answer: plain + splits + 1,
                  why: The leaves of the finished tree aren't searched.,
                }
            hint: There is one leaf before the first split, and one more before each split after it.
            why: $1 + 2 + \dots + {{splits}} = {{plain}}$.
          - type: number
            ask: Now each leaf remembers its best split. How many searches does that **save**?
            answer: plain - cached
            mistakes:
              - { name: Gave the searches made, answer: cached, why: That many are still made. How many fewer is that? }
              - {
                  name: One new leaf for each split,
                  answer: plain - splits,
                  why: 'A split makes **two** new leaves, and both need a search.',
                }
              - {
                  name: Searched after the last split,
                  answer: plain - cached - 2,
                  why: The two leaves from the last split are never searched.,
                }
            hint: The root is searched once. After that, only new leaves are.
            why: Only $1 + 2 \times {{splits - 1}} = {{cached}}$ searches are left, and the tree is exactly the same.
        rule:
          model: |
            Splitting one leaf doesn't change the rows in any other, so their best splits still hold and can be kept. Only
            the two new leaves need a search. For {{splits}} splits that is {{cached}} searches in place of {{plain}}.

      - id: depth
        title: Choosing depth
        lab: orchid-survey
        numbers:
          depths: [2, int(3, 4), int(5, 6), int(8, 10), int(14, 20)]
          best: int(1, 3)
          fitted: [int(27, 30), int(18, 20), int(12, 15), int(6, 9), 0]
          checked: int(21, 24) + abs([0, 1, 2, 3, 4] - best) * int(3, 4) + [6, 0, 0, 0, 1]
        text: |
          These trees were grown on survey records, some of which have the wrong label.

          | Depth | {{depths[0]}} | {{depths[1]}} | {{depths[2]}} | {{depths[3]}} | {{depths[4]}} |
          | --- | --- | --- | --- | --- | --- |
          | Training error | {{fitted[0]}}% | {{fitted[1]}}% | {{fitted[2]}}% | {{fitted[3]}}% | {{fitted[4]}}% |
          | Cross-validated error | {{checked[0]}}% | {{checked[1]}}% | {{checked[2]}}% | {{checked[3]}}% | {{checked[4]}}% |
        questions:
          - type: number
            ask: Which depth do you choose?
            answer: depths[argmin(checked)]
            mistakes:
              - name: Chose by training error
                answer: depths[4]
                why: Training error only ever falls with depth. To get to 0%, that tree has learned the wrong labels too.
              - name: Chose the smallest tree
                answer: depths[0]
                why: Its two errors may be close, but both are high. It is too simple to hold the pattern.
            hint: Which line of the table tells you about rows that the tree hasn't seen?
            why: It has the lowest cross-validated error, {{min(checked)}}%.
          - type: choice
            ask: Which limit most directly stops a tree from giving one mislabelled row a leaf of its own?
            options:
              - text: A minimum number of rows in each leaf
                right: true
              - text: A maximum depth
                why: It helps, but a lopsided split can cut off a single row near the root, while other branches need more depth.
              - text: Standardising the columns
                why: A tree uses only the order of a column's values, and standardising keeps that order.
            why: In a large enough leaf, the wrong labels are outvoted.
        rule:
          model: |
            Choose a tree's size by its error on rows that it wasn't grown on, because training error always favours the
            deepest. Here that gives depth {{depths[best]}}. Deeper trees fit the wrong labels, and a minimum leaf size is the
            most direct guard against that.

      - id: derivation
        title: Derive the normal equations
        optional: true
        lab: bakery-oven-timer
        text: Least squares looks for the $w$ that makes $L(w) = \lVert Xw - y \rVert^2$ smallest.
        questions:
          - type: order
            ask: Put the derivation in order.
            steps:
              - { id: product, text: 'Write the loss as $(Xw - y)^\top (Xw - y)$' }
              - { id: expand, text: 'Multiply out: $w^\top X^\top X w - 2 w^\top X^\top y + y^\top y$' }
              - { id: gradient, text: 'Differentiate the three terms: $2 X^\top X w - 2 X^\top y$' }
              - { id: zero, text: 'Set that to zero: $X^\top X w = X^\top y$' }
              - { id: solve, text: 'Solve for $w$' }
            mistakes:
              - name: Set the loss to zero
                step: zero
                before: gradient
                why: The loss itself seldom reaches zero. It is its slope that is zero at the bottom.
              - {
                  name: Differentiated too early,
                  step: gradient,
                  before: expand,
                  why: The three terms come from multiplying out.,
                }
            hint: Each line rewrites the one before it.
            why: The loss is a bowl, so a point where it is flat is a minimum.
          - type: choice
            ask: The result can be written $X^\top (y - Xw) = 0$. What does that say?
            options:
              - text: The residuals are at right angles to every column of $X$
                right: true
              - text: Every residual is zero
                why: It says that certain weighted **sums** of the residuals are zero. Each one may still be large.
              - text: The columns of $X$ are at right angles to each other
                why: That would be a fact about $X^\top X$ alone. This one involves $y$.
            why: '"Normal" means at right angles. For the column of ones, it says that the residuals add up to zero.'
        rule:
          ask: Say in your own words why solving these equations gives the best fit.
          model: |
            Squared error is a bowl in the weights, so it is lowest where its gradient is zero, and that condition is
            $X^\top X w = X^\top y$. At that point no column has anything in common with the residuals, so no change of
            weights can shrink them.

  - title: Transfer round
    numbers:
      setting: int(0, 1)
      things: "['days', 'deliveries'][setting]"
      label: "['the number of bicycles rented in a day', 'the time that a delivery takes'][setting]"
      event: "['sold out', 'late'][setting]"
      test: "['Was it sunny?', 'Was it rush hour?'][setting]"
      rows: 100 * int(3, 12)
      d: int(4, 9)
    intro: |
      A new problem, and the same ideas. You have **{{rows}} past {{things}}**, with **{{d}} measurements** of each.
    checks:
      - id: transfer-line
        title: A line
        lab: harbour-tide
        numbers:
          train: rows * 0.8
        text: |
          To predict {{label}}, you make an 80/20 split. Then you choose a ridge penalty by 5-fold cross-validation on the
          training rows, using the normal equations with a bias column.
        questions:
          - type: shape
            ask: What is the shape of $X$ in one of those fits?
            answer: [train * 4 / 5, d + 1]
            mistakes:
              - {
                  name: Forgot the bias column,
                  answer: [train * 4 / 5, d],
                  why: The rows are right. Now count the column of ones.,
                  lab: bakery-oven-timer,
                }
              - {
                  name: Held out only once,
                  answer: [train, d + 1],
                  why: 'Rows are held out twice: the test rows first, and then one fold of the rest.',
                }
              - { name: Gave one fold, answer: [train / 5, d + 1], why: That is the fold that is held out. }
            hint: Take away the test rows, and then one fold of what is left.
            why: Four fifths of the {{train}} training rows, and {{d}} columns plus the ones.
          - type: choice
            ask: In that fit, which rows should the scaler learn from?
            lab: apartment-energy
            options:
              - { text: The four folds that the fit learns from, right: true }
              - text: All {{train}} training rows
                why: The held-out fold is playing the part of test rows, so nothing may be learned from it.
              - text: All {{rows}} rows
                why: Then the scaler has read both the held-out fold and the test rows.
            why: Cross-validation rehearses the whole procedure, and that includes the scaler.
        rule:
          ask: Which rows are kept from which steps here, and why?
          model: |
            The {{rows - train}} test rows are kept from everything until the end. Within each fit, one fold of {{train / 5}}
            is kept from both the scaler and the weights. A score can be trusted only on rows that had no part in what is
            being scored.

      - id: transfer-tree
        title: A tree
        lab: faulty-circuit-boards
        numbers:
          yes: [int(4, 8), 0]
          no: [int(2, 5), int(10, 15)]
          parent: entropy(yes + no)
          after: sum(no) / sum(yes, no) * entropy(no)
        text: |
          A tree predicts which {{things}} are {{event}}. One node asks "{{test}}"

          | Answer | Were {{event}} | Were not |
          | --- | --- | --- |
          | Yes | {{yes[0]}} | {{yes[1]}} |
          | No | {{no[0]}} | {{no[1]}} |
        questions:
          - type: number
            ask: What is the information gain of that question, in bits?
            answer: parent - after
            decimals: 2
            unit: bits
            mistakes:
              - name: Didn't weight the children
                answer: parent - entropy(no) / 2
                why: The two children differ in size. Weight each by its share of the rows.
              - {
                  name: Gave the parent's entropy,
                  answer: parent,
                  why: 'That would be the gain if both children were pure, and only one is.',
                }
              - {
                  name: Gave the entropy that is left,
                  answer: after,
                  why: That is what is left. Subtract it from the parent's entropy.,
                }
            hint: Add up each column to get the parent. A pure child has an entropy of 0.
            why: From {{round(parent, 3)}} in the parent to a weighted {{round(after, 3)}} in the children.
        rule:
          ask: How would you decide whether to keep growing this tree?
          model: |
            A gain of {{round(parent - after, 2)}} bits on {{sum(yes, no)}} training rows may be partly luck, and more splits
            will always fit those rows better. I would compare depths or minimum leaf sizes by cross-validation, and keep the
            one with the lowest held-out error.

title: Regression Experiment Review
summary: Go through a teammate's experiment, find what makes it unfair, and plan the next one.
after: late-deliveries

rounds:
  - title: The apartments
    numbers:
      rows: 20 * int(5, 15)
      train: rows * pick(0.7, 0.75, 0.8)
      features: int(3, 5)
      columns: >-
        ['floor area, occupants and age', 'floor area, occupants, age and storey',
        'floor area, occupants, age, storey and window area'][features - 3]
    first: { rows: 120, train: 90, features: 3 }
    intro: |
      A teammate is predicting the yearly energy use of **{{rows}} apartments** from their {{columns}}.
      They standardised every row, kept {{train}} for training and {{rows - train}} for testing, fitted a linear model
      and worked out the test MSE. It looked poor, so they changed three things and ran it all again.
    checks:
      - id: workflow
        title: A fair workflow
        lab: apartment-energy
        text: |
          A test score stands in for apartments that nobody has seen yet. Read your teammate's steps with that in mind.
        questions:
          - type: choice
            ask: Which step lets the test rows influence the model?
            options:
              - text: Standardising all {{rows}} rows before the split
                right: true
              - text: Setting {{rows - train}} rows aside for testing
                why: Setting rows aside is what makes a fair test possible. Look for something that was **learned** from them.
              - text: Fitting the linear model on the {{train}} training rows
                why: The fit is given training rows only. But their values had been changed already. What decided that change?
              - text: Working out the MSE on the test rows
                why: Scoring a finished model is what test rows are for, and it changes no weight. The leak comes earlier.
            why: The scaler is part of the model, and this one had read the test rows before they were set aside.
          - type: order
            ask: Put the steps in an order that is fair.
            steps:
              - { id: split, text: Split the rows into training and test }
              - { id: learn, text: Fit the scaler }
              - { id: scale, text: Standardise the training rows }
              - { id: fit, text: Fit the linear model }
              - { id: predict, text: Standardise the test rows and predict them }
              - { id: score, text: Report the test MSE }
            mistakes:
              - name: Fitted the scaler before the split
                step: learn
                before: split
                why: That is the same mistake again. Before the split, the scaler can't help reading the future test rows.
              - name: Standardised before fitting the scaler
                step: scale
                before: learn
                why: Standardising uses numbers that the scaler has to learn first.
              - name: Fitted the model on raw rows
                step: fit
                before: scale
                why: Weights that are fitted to raw columns are in the wrong units for standardised test rows.
              - name: Predicted before fitting
                step: predict
                before: fit
                why: There are no weights to predict with yet. The test rows wait until all the learning is over.
            hint: For each step, ask what it needs and which other step makes that.
            why: Split first. After that, everything that learns sees training rows only.
          - type: choices
            ask: What does the scaler learn? Choose all that apply.
            options:
              - text: The mean of each column in the training rows
                right: true
                why: Something is missing. Standardising moves a column so that it is centred on 0. By how much?
              - text: The standard deviation of each column in the training rows
                right: true
                why: Something is missing. Once centred, area still varies far more than occupants. What evens that out?
              - text: A second set of figures from the test rows
                why: With two sets, one apartment would get two different codes. Test rows reuse what was learned before.
              - text: A weight for each column
                why: Weights belong to the linear model. The scaler never looks at energy use, so it can't tell what matters.
            why: Two numbers a column, {{2 * features}} in all. They are saved with the model and used on every later row.
        rule:
          model: |
            Anything that is learned from data must be learned from the training rows alone, and then applied unchanged.
            Here that means splitting first, taking each column's mean and standard deviation from the {{train}} training
            apartments, and using those same figures on the other {{rows - train}}.

      - id: shapes
        title: Shapes
        lab: bakery-oven-timer
        text: |
          Your teammate hands the training apartments to a library as `fit(X, y)`. The library adds the intercept by itself.
        questions:
          - type: shape
            ask: What is the shape of `X`?
            answer: [train, features]
            mistakes:
              - name: Swapped rows and columns
                answer: [features, train]
                why: The two are the wrong way round. Rows come first, and each row is one example.
              - name: Counted the test rows
                answer: [rows, features]
                why: That is every apartment. The test rows are never given to `fit`.
              - name: Added a column
                answer: [train, features + 1]
                why: One column too many. Energy use goes in `y`, and this library needs no column of ones.
            hint: A shape is (rows, columns). Count the examples that `fit` sees, and what is measured on each.
            why: '`X` is ({{train}}, {{features}}).'
          - type: number
            ask: How many values are in `y`?
            answer: train
            mistakes:
              - name: Counted the test rows
                answer: rows
                why: The labels of the test rows stay hidden until the model is scored.
              - name: One label for each cell
                answer: train * features
                why: That is the number of cells in `X`. An apartment has one energy use, however much is measured on it.
              - name: One label for each feature
                answer: features
                why: Labels go with examples, not with columns.
            hint: '`y` holds the right answer for each example that `fit` sees.'
            why: One label for each row of `X`.
          - type: number
            ask: How many numbers does the linear model learn in all?
            answer: features + 1
            mistakes:
              - name: Forgot the intercept
                answer: features
                why: Those are the coefficients. With them alone, the model must predict 0 whenever every feature is 0.
              - name: One weight for each row
                answer: train
                why: All apartments share the same weights. That is how the model can predict a new one.
            hint: Write the prediction for one apartment as a sum, and count what has to be fitted.
            why: '{{features}} coefficients, one for each column, and an intercept.'
          - type: choice
            ask: What do the two dimensions of `X` count?
            options:
              - text: First training apartments, then features
                right: true
              - text: First features, then training apartments
                why: '`X[0]` is everything that is known about one example. So what does the first index run over?'
              - text: First training apartments, then test apartments
                why: Test apartments are in an array of their own, which has the same columns.
              - text: First training apartments, then everything the model learns
                why: '`X` holds data, not weights, and the intercept has no column in it.'
            why: More apartments add rows and leave the model the same size. Another feature adds a column and a coefficient.
        rule:
          model: |
            `X` has a row for each example and a column for each feature. `y` matches its rows, and the coefficients match
            its columns. Here `X` is ({{train}}, {{features}}), `y` has {{train}} energy readings, and the model is
            {{features}} coefficients plus an intercept.

      - id: errors
        title: Absolute and squared error
        lab: late-deliveries
        numbers:
          small: int(2, 6)
          large: small * int(3, 6)
        first: { small: 2, large: 8 }
        text: |
          The model guesses **{{small}} too high** for one apartment and **{{large}} too low** for another.
        questions:
          - type: number
            ask: How much does the first add to the total absolute error?
            answer: small
            mistakes:
              - {
                  name: Kept the sign,
                  answer: -small,
                  why: Absolute error drops the sign. A miss in either direction adds to it.,
                }
              - {
                  name: Squared it,
                  answer: small ** 2,
                  why: That is its square. Absolute error takes the size of a miss as it is.,
                }
            hint: Absolute error is the distance between the prediction and the truth.
            why: A miss adds its own size.
          - type: number
            ask: How much does the second add to the total absolute error?
            answer: large
            mistakes:
              - {
                  name: Kept the sign,
                  answer: -large,
                  why: 'If signs counted, misses would cancel and a bad model could score 0.',
                }
              - {
                  name: Squared it,
                  answer: large ** 2,
                  why: That is its square. Absolute error takes the size of a miss as it is.,
                }
              - {
                  name: Gave the total,
                  answer: small + large,
                  why: That is both apartments together. Give this one's part.,
                }
            hint: Absolute error is the distance between the prediction and the truth.
            why: Too low costs the same as too high.
          - type: number
            ask: How much does the first add to the total squared error?
            answer: small ** 2
            mistakes:
              - { name: Didn't square, answer: small, why: That is the miss itself. Multiply it by itself. }
            hint: Multiply the miss by itself.
            why: ${{small}}^2 = {{small ** 2}}$.
          - type: number
            ask: How much does the second add to the total squared error?
            answer: large ** 2
            mistakes:
              - { name: Doubled it, answer: 2 * large, why: 'Squaring multiplies the miss by itself, not by 2.' }
              - { name: Kept the sign, answer: -(large ** 2), why: A negative number times itself is positive. }
              - name: Gave the MSE
                answer: (small ** 2 + large ** 2) / 2
                why: That is the mean over both apartments. Give this one's part of the total.
            hint: Multiply the miss by itself.
            why: A miss {{large / small}} times as large costs {{(large / small) ** 2}} times as much.
          - type: choice
            ask: A few energy readings in the training rows are wildly wrong. Which fit do they pull further?
            options:
              - text: The one that minimises squared error
                right: true
              - text: The one that minimises absolute error
                why: Compare the large miss's share of each total above. A fit works hardest on whatever costs it most.
              - text: Both equally, since both ignore the sign
                why: Both ignore the sign, but they grow at different rates. Compare the large miss's share of each total.
            why: >-
              The large miss is {{round(100 * large / (small + large))}}% of the absolute error and
              {{round(100 * large ** 2 / (small ** 2 + large ** 2))}}% of the squared error.
        rule:
          model: |
            Absolute error grows in step with a miss, and squared error with its square, so squared error is ruled by the
            largest misses. Here {{small}} and {{large}} become {{small ** 2}} and {{large ** 2}}. Use it when large misses
            really are that much worse, and absolute error when a few wild rows shouldn't steer the fit.

      - id: loss-history
        title: A loss that turns back
        lab: heating-bill-descent
        numbers:
          start: 10 * int(10, 20)
          loss: round(start * [100, int(58, 68), int(36, 44), int(26, 30), int(21, 24), int(34, 42), int(70, 88)] / 100)
        first:
          start: 120
          loss: [120, 75, 46, 31, 29, 44, 90]
        text: |
          Your teammate fits by gradient descent, on small batches of rows, and notes a loss after each pass. The note doesn't say
          whether it was measured on training rows or on validation rows. Their response was to lower the step size, add a
          penalty and drop a column, all in one run. Plan a better experiment: more than one plan is right.
        plot: { values: loss, x: Pass, y: Loss }
        questions:
          - type: choice
            ask: Choose a diagnosis that could explain the plot.
            options:
              - { id: step, text: 'The steps are too large, and overshoot the minimum', right: true }
              - { id: overfit, text: 'The model has begun to fit noise, and this is validation loss', right: true }
              - { id: rows, text: A few corrupt rows throw the weights off when their batch comes up, right: true }
              - text: The steps are too small
                why: Small steps make a loss fall slowly. They don't take it from {{loss[4]}} back up to {{loss[6]}}.
              - text: The model is too simple for the data
                why: A model that is too simple levels off at a high loss. This one reached {{loss[4]}} and then got worse.
            why: That fits the plot, and so do others. Only an experiment can tell them apart.
          - type: choice
            ask: Which one change tests **your** diagnosis?
            options:
              - id: smaller
                text: Divide the step size by ten, and keep the rest
                rightAfter: [step]
                why: That tests whether the steps overshoot. It slows everything down, so it would only put off the trouble you named.
              - id: penalty
                text: Add a ridge penalty, keep the rest, and plot both training and validation loss
                rightAfter: [overfit]
                why: A penalty stops a model from fitting noise. It doesn't single out the cause that you named.
              - id: clean
                text: Leave out the few training rows with impossible readings, and keep the rest
                rightAfter: [rows]
                why: That tests whether bad rows are to blame, which is not the cause that you named.
              - text: Lower the step size, add a penalty and drop a column
                why: That is what your teammate did. If the loss improves, you can't tell which of the three did it.
              - text: Run twice as many passes, and keep the rest
                why: That shows more of the same curve. A test has to change the cause that you suspect.
            why: It changes the suspected cause and nothing else, so any difference comes from that.
          - type: choice
            ask: After that change, which trace would support your diagnosis?
            options:
              - text: The loss falls more slowly than before, and keeps falling
                trace: round(start * [1, 0.9, 0.81, 0.73, 0.66, 0.6, 0.55])
                rightAfter: [smaller]
                why: Slower progress from the first pass is the mark of smaller steps, and your change left the step size alone.
              - text: Validation loss falls and stays down, while training loss ends a little higher than it used to
                trace: round(start * [1, 0.66, 0.44, 0.33, 0.3, 0.29, 0.29])
                rightAfter: [penalty]
                why: Giving up some training fit for a better validation loss is what a penalty does, and you added none.
              - text: The loss falls as quickly as before, and the late jump is gone
                trace: round(start * [1, 0.6, 0.37, 0.25, 0.2, 0.18, 0.17])
                rightAfter: [clean, penalty]
                why: With steps a tenth of the size, the early passes can't make the same progress as before.
              - text: The loss falls, then climbs just as it did before
                trace: loss
                why: If you remove a cause and its effect is still there, that counts **against** your diagnosis.
            why: You said what you expected before running it, so the result can prove you wrong. That makes it a test.
        rule:
          model: |
            Name one cause, change only that, and say beforehand what you expect to see. Here the loss bottoms out at
            {{loss[4]}} and climbs to {{loss[6]}}. If I suspect overshooting, I cut the step size alone and expect a slower,
            steady fall. If the climb is still there, I was wrong, and I test the next idea. Choices like these are made on
            validation rows, so that the test rows stay unseen.

      - id: record
        title: A record that can be repeated
        lab: harbour-tide
        numbers:
          missing: int(0, 4)
          seed: int(2, 99)
          revision: int(2, 9)
        first: { missing: 1 }
        text: |
          Next month somebody will want to repeat the comparison. This is all that was written down.

          - {{missing == 0 ? 'Read from the apartments file on the shared drive' : 'Read from apartments.csv, revision '}}{{missing == 0 ? '' : revision}}
          - {{train}} rows for training and {{rows - train}} for testing, {{missing == 1 ? 'shuffled at random' : 'shuffled with seed '}}{{missing == 1 ? '' : seed}}
          - {{missing == 2 ? 'Columns tidied up as usual' : 'Columns standardised with the means and deviations of the training rows'}}
          - {{missing == 3 ? 'Ridge regression, tuned a bit' : 'Ridge regression, penalty 0.1, step size 0.01, 200 passes'}}
          - {{missing == 4 ? 'Test error' : 'Test MSE'}}: 29, down from 41
        questions:
          - type: choice
            ask: What can't be recovered from this record?
            options:
              - text: The revision of the data
                right: missing == 0
                why: The first line names the file and its revision, so the same rows can be found again.
              - text: The split and its seed
                right: missing == 1
                why: The second line gives both sizes and the seed, which is enough to get the same split.
              - text: The preprocessing
                right: missing == 2
                why: The third line says what was done to the columns, and which rows it was learned from.
              - text: The model's settings
                right: missing == 3
                why: The fourth line gives the model and a value for each of its settings.
              - text: The metric
                right: missing == 4
                why: The last line says which error was measured, and on which rows.
            why: >-
              {{['A file gets corrected and added to, so its name alone does not fix the rows.',
              'Another shuffle puts other apartments in the test set, and that alone changes the score.',
              'Nobody else knows what is usual, or which rows it was learned from.',
              'Another penalty or step size gives another model.',
              'An MSE of 29 and an MAE of 29 are very different results.'][missing]}}
          - type: choices
            ask: To compare two models fairly, what must be the **same** in both records? Choose all that apply.
            options:
              - text: The data's revision
                right: true
                why: Something is missing. What if rows were corrected between the two runs?
              - text: The split and its seed
                right: true
                why: Something is missing. What if one model happened to get easier test apartments?
              - text: The metric
                right: true
                why: Something is missing. Can two scores be compared if they measure different things?
              - text: The model's settings
                why: They have to be written down, but they are the very thing being compared.
              - text: The computer that ran it
                why: That changes how long the run takes. It doesn't decide which model is better.
            why: With those held still, a difference in score comes from the thing that you changed.
        rule:
          model: |
            A record is enough when a stranger could get the same number from it. That takes five things: the data's
            revision, the split with its seed, the preprocessing, the model's settings and the metric. This one lacks
            {{['the revision', 'the seed', 'the preprocessing', 'the settings', 'the metric'][missing]}}, so nobody can
            check that 29 really beats 41.

  - title: Transfer round
    numbers:
      setting: int(0, 1)
      things: "['days', 'deliveries'][setting]"
      label: "['how many bicycles a town rents out in a day', 'how many minutes a delivery takes'][setting]"
      unit: "['bicycles', 'minutes'][setting]"
      rows: 50 * int(4, 16)
      held: pick(10, 20, 30)
      train: rows - rows * held / 100
      features: int(4, 9)
    intro: |
      A new problem, and the same ideas. You are predicting **{{label}}** from {{features}} measurements. You have
      {{rows}} past {{things}}, and hold out {{held}}% of them for testing.
    checks:
      - id: transfer-setup
        title: Set it up
        lab: apartment-energy
        questions:
          - type: choice
            ask: One column has gaps. Which way of filling them keeps the test fair?
            options:
              - text: Use the median of the training {{things}}, in both sets
                right: true
              - text: Use the median of all {{rows}} {{things}}, then split
                why: A median is learned from data, just as a scaler's mean is. This one has read the test rows.
              - text: Split, then use each set's own median
                why: Then a test row's value depends on which other rows are tested with it. A single new row has no median.
              - text: Try several ways, and keep the one with the best test score
                why: Choosing by the test score is learning from the test rows too. Choose on validation rows.
                lab: harbour-tide
            why: The rule was never only about scalers. It holds for every step that learns.
          - type: shape
            ask: What is the shape of the training `X`, with no column of ones?
            lab: bakery-oven-timer
            answer: [train, features]
            mistakes:
              - {
                  name: Swapped rows and columns,
                  answer: [features, train],
                  why: 'Rows come first, one for each example.',
                }
              - {
                  name: Counted the test rows,
                  answer: [rows, features],
                  why: 'Take away the {{held}}% that are held out.',
                }
              - {
                  name: Gave the test set,
                  answer: [rows - train, features],
                  why: Those are the rows that are held out.,
                }
            hint: Work out how many {{things}} are left for training.
            why: '{{train}} training {{things}}, with {{features}} measurements each.'
        rule:
          ask: Which rule from the apartments did you use here, and what plays the scaler's part?
          model: |
            Whatever is learned comes from the training rows only. The median that fills the gaps plays the scaler's part:
            I take it from the {{train}} training {{things}}, save it, and use it for the test rows too.

      - id: transfer-judge
        title: Judge the result
        lab: late-deliveries
        numbers:
          misses: [int(1, 4), -int(2, 6), int(3, 7), -int(15, 30)]
          start: 10 * int(20, 40)
          loss: round(start * [100, 99, 98, 97, 96, 95, 94] / 100)
        text: |
          On four validation {{things}}, prediction minus truth is **{{misses}}** {{unit}}. The plot shows the loss on all
          the training rows after each step of gradient descent. Solving the same model exactly gives a loss of
          {{start / 10}}.
        plot: { values: loss, x: Step, y: Training loss }
        questions:
          - type: number
            ask: What is the mean absolute error of those four?
            answer: mean(abs(misses))
            decimals: 2
            mistakes:
              - {
                  name: Kept the signs,
                  answer: mean(misses),
                  why: The misses have cancelled each other. Drop each sign first.,
                }
              - {
                  name: Dropped the sign last,
                  answer: abs(mean(misses)),
                  why: 'Drop each sign **before** averaging, or misses cancel.',
                }
              - {
                  name: Gave the total,
                  answer: sum(abs(misses)),
                  why: That is the total. The mean divides it by the number of rows.,
                }
            hint: Average the sizes of the four misses.
            why: ${{sum(abs(misses))}} / 4 = {{mean(abs(misses))}}$.
          - type: number
            ask: And the mean squared error?
            answer: mean(misses ** 2)
            decimals: 2
            mistakes:
              - {
                  name: Squared the MAE,
                  answer: mean(abs(misses)) ** 2,
                  why: 'Square each miss first, and average afterwards.',
                }
              - {
                  name: Gave the total,
                  answer: sum(misses ** 2),
                  why: That is the total. The mean divides it by the number of rows.,
                }
              - {
                  name: Gave the RMSE,
                  answer: sqrt(mean(misses ** 2)),
                  why: That is the root of it. Leave the square root out.,
                }
            hint: Square each miss, then average the four squares.
            why: The last miss alone makes {{round(100 * misses[3] ** 2 / sum(misses ** 2))}}% of it.
          - type: choice
            ask: Which experiment should come next?
            lab: heating-bill-descent
            options:
              - text: A larger step size, with the same split, seed and everything else
                right: true
              - text: A smaller step size, with the same split, seed and everything else
                why: That cured a loss that climbed. This one never climbs, and at this pace it is far from {{start / 10}}.
              - text: A larger step size, two new columns and a fresh split
                why: The score might improve, but you wouldn't know which change did it, or whether the split was just easier.
              - text: A ridge penalty, with the same split, seed and everything else
                why: A penalty is for a model that fits its training rows too well. This one hardly fits them yet.
            why: The descent is crawling. If small steps are the cause, larger ones will bring the loss down sooner.
        rule:
          ask: What do you expect from that experiment, and what will you write down so that it can be repeated?
          model: |
            I expect the loss to fall much faster, towards {{start / 10}}. If it climbs, the step is now too large. I write
            down the data's revision, the {{100 - held}}/{{held}} split and its seed, how gaps were filled and columns
            scaled, both step sizes with the number of steps, and the metric.

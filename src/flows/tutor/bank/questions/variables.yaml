# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: reassign
  kind: predict
  difficulty: 1
  idea: updating
  code: |
    x = 5
    x = x + 2
    print(x)
  output: 7
  wrong: 5
  hints:
    - en: Python works out the right side of `=` first.
      zh-TW: Python 會先算出 `=` 右邊的值。
      zh-CN: Python 会先算出 `=` 右边的值。
    - en: The result then replaces what `x` held before.
      zh-TW: 算出的結果會取代 `x` 原本的值。
      zh-CN: 算出的结果会替换 `x` 原来的值。
  explanation:
    en: "The right side is worked out first, with the old value: 5 + 2. The result, 7, then replaces the 5 in `x`."
    zh-TW: 先用舊的值算出右邊的 5 + 2，再用結果 7 取代 `x` 原本的 5。
    zh-CN: 先用旧的值算出右边的 5 + 2，再用结果 7 替换 `x` 原来的 5。

- key: create
  kind: write
  difficulty: 1
  idea: names
  question:
    en: Create a variable `city` that holds the text `Taipei`, and a variable `year` that holds the whole number 2024.
    zh-TW: 請建立變數 `city`，存放文字 `Taipei`；再建立變數 `year`，存放整數 2024。
    zh-CN: 请创建变量 `city`，存放文本 `Taipei`；再创建变量 `year`，存放整数 2024。
  example: no
  cases:
    - call: city
      expect: 'Taipei'
    - call: year
      expect: 2024
  solution: |
    city = 'Taipei'
    year = 2024
  wrong: |
    city = 'Taipei'
    year = '2024'
  hints:
    - en: "Write one line for each: the name, then `=`, then the value."
      zh-TW: 每個變數寫一行：先寫名稱，再寫 `=`，最後是值。
      zh-CN: 每个变量写一行：先写名称，再写 `=`，最后是值。
    - en: Text goes in quotes; a number does not.
      zh-TW: 文字要加引號，數字不用。
      zh-CN: 文本要加引号，数字不用。
  explanation:
    en: Each line stores a value under a name. `'Taipei'` is text, so it has quotes. With quotes, 2024 would be text too, not a number.
    zh-TW: 每一行都把一個值存到一個名稱裡。`'Taipei'` 是文字，所以要加引號；2024 如果加了引號，就不再是數字了。
    zh-CN: 每一行都把一个值存到一个名称里。`'Taipei'` 是文本，所以要加引号；2024 如果加了引号，就不再是数字了。

- key: name-or-text
  kind: predict
  difficulty: 1
  idea: names
  code: |
    pet = 'cat'
    print('pet', pet)
  output: pet cat
  wrong: cat cat
  hints:
    - en: In quotes, a word is just text. Without them, it is a variable.
      zh-TW: 加了引號就只是文字，沒加引號才是變數。
      zh-CN: 加了引号就只是文本，没加引号才是变量。
    - en: "`print` shows text without its quotes, and puts one space between two values."
      zh-TW: "`print` 印出文字時不帶引號，兩個值之間會有一個空格。"
      zh-CN: "`print` 输出文本时不带引号，两个值之间会有一个空格。"
  explanation:
    en: "`'pet'` is in quotes, so it prints as it is. `pet` is the variable, so it prints its value, `cat`."
    zh-TW: "`'pet'` 有引號，所以照原樣印出；`pet` 是變數，所以印出它的值 `cat`。"
    zh-CN: "`'pet'` 有引号，所以原样输出；`pet` 是变量，所以输出它的值 `cat`。"

- key: valid-name
  kind: choice
  difficulty: 1
  idea: names
  question:
    en: Which of these can be the name of a variable?
    zh-TW: 下列哪一個可以當作變數名稱？
    zh-CN: 下面哪一个可以用作变量名？
  choices: ["`2nd_place`", "`high score`", "`high-score`", "`high_score`"]
  answer: D
  hints:
    - en: A name is made of letters, digits and one other sign.
      zh-TW: 名稱只能由字母、數字和另外一種符號組成。
      zh-CN: 名称只能由字母、数字和另外一种符号组成。
    - en: It cannot start with a digit, and Python reads `-` as minus.
      zh-TW: 名稱不能以數字開頭，而 `-` 會被 Python 當成減號。
      zh-CN: 名称不能以数字开头，而 `-` 会被 Python 当成减号。
  explanation:
    en: A name has only letters, digits and `_`, and does not start with a digit. Use `_` where you would put a space.
    zh-TW: 名稱只能包含字母、數字和 `_`，而且不能以數字開頭。想空格的地方就用 `_`。
    zh-CN: 名称只能包含字母、数字和 `_`，而且不能以数字开头。想加空格的地方就用 `_`。

- key: add-points
  kind: predict
  difficulty: 1
  idea: updating
  code: |
    points = 10
    points += 5
    print(points)
  output: 15
  wrong: 5
  hints:
    - en: "`+=` changes the value that the variable already has."
      zh-TW: "`+=` 會改變變數現有的值。"
      zh-CN: "`+=` 会改变变量现有的值。"
    - en: The second line is short for `points = points + 5`.
      zh-TW: 第二行是 `points = points + 5` 的簡寫。
      zh-CN: 第二行是 `points = points + 5` 的简写。
  explanation:
    en: "`points += 5` adds 5 to the 10 that is there, and stores 15 back in `points`."
    zh-TW: "`points += 5` 把原本的 10 加上 5，再把 15 存回 `points`。"
    zh-CN: "`points += 5` 把原来的 10 加上 5，再把 15 存回 `points`。"

- key: total
  kind: write
  difficulty: 2
  idea: using-values
  question:
    en: The variables `price` and `quantity` already hold numbers, so do not assign them. Create a variable `total` that holds the cost of `quantity` items at `price` each.
    zh-TW: 變數 `price`（單價）和 `quantity`（數量）已經存有數字，請不要重新賦值。請建立變數 `total`，存放總金額。
    zh-CN: 变量 `price`（单价）和 `quantity`（数量）已经存有数字，请不要重新赋值。请创建变量 `total`，存放总金额。
  setup: |
    price = 37
    quantity = 13
  example: no
  cases:
    - call: total
      expect: 481
  solution: |
    total = price * quantity
  wrong: |
    total = price + quantity
  hints:
    - en: "You need not know the values: use the names in a calculation."
      zh-TW: 不需要知道實際的值，直接用變數名稱來計算就可以。
      zh-CN: 不需要知道实际的值，直接用变量名称来计算就可以。
    - en: "`*` multiplies. The new variable's name goes on the left of `=`."
      zh-TW: 乘法用 `*`。新變數的名稱要寫在 `=` 的左邊。
      zh-CN: 乘法用 `*`。新变量的名称要写在 `=` 的左边。
  explanation:
    en: In a calculation, a name stands for its value. So the line works whatever the price and the quantity are.
    zh-TW: 算式裡的名稱就代表它的值，所以不論單價和數量是多少，這一行都能算對。
    zh-CN: 算式里的名称就代表它的值，所以不管单价和数量是多少，这一行都能算对。

- key: letter-case
  kind: fix
  difficulty: 2
  idea: using-values
  question:
    en: "`first_name` already holds a name, so do not assign it. This code should make `greeting` hold `Hi ` followed by that name, but it raises a `NameError`."
    zh-TW: "`first_name` 已經存有一個名字，請不要重新賦值。這段程式應該讓 `greeting` 存放 `Hi ` 加上這個名字，卻引發了 `NameError`。"
    zh-CN: "`first_name` 已经存有一个名字，请不要重新赋值。这段代码应该让 `greeting` 存放 `Hi ` 加上这个名字，却引发了 `NameError`。"
  code: |
    greeting = 'Hi ' + First_Name
  setup: |
    first_name = 'Mei'
  example: no
  cases:
    - call: greeting
      expect: 'Hi Mei'
  solution: |
    greeting = 'Hi ' + first_name
  wrong: |
    greeting = 'Hi ' + 'first_name'
  hints:
    - en: A `NameError` means that Python has never seen that name.
      zh-TW: "`NameError` 表示 Python 不認得這個名稱。"
      zh-CN: "`NameError` 表示 Python 不认识这个名称。"
    - en: Capital and small letters make different names.
      zh-TW: 大小寫不同，就是不同的名稱。
      zh-CN: 大小写不同，就是不同的名称。
  explanation:
    en: To Python, `First_Name` and `first_name` are different names, and only the second one exists.
    zh-TW: 對 Python 來說，`First_Name` 和 `first_name` 是兩個不同的名稱，而只有後者存在。
    zh-CN: 对 Python 来说，`First_Name` 和 `first_name` 是两个不同的名称，而只有后者存在。

- key: copy-of-value
  kind: predict
  difficulty: 2
  idea: copying
  code: |
    a = 3
    b = a
    a = 10
    print(a, b)
  output: 10 3
  wrong: 10 10
  hints:
    - en: Note the values of `a` and `b` after each line.
      zh-TW: 每執行一行，就把 `a` 和 `b` 的值記下來。
      zh-CN: 每执行一行，就把 `a` 和 `b` 的值记下来。
    - en: "`b = a` takes the value that `a` has at that moment. It does not tie the two names together."
      zh-TW: "`b = a` 取得的是 `a` 當時的值，並不會把兩個名稱綁在一起。"
      zh-CN: "`b = a` 取到的是 `a` 当时的值，并不会把两个名称绑在一起。"
  explanation:
    en: "`b = a` gives `b` the value that `a` has at that moment, 3. Assigning 10 to `a` later does not touch `b`."
    zh-TW: "`b = a` 讓 `b` 得到 `a` 當時的值 3。之後把 `a` 改成 10，並不會影響 `b`。"
    zh-CN: "`b = a` 让 `b` 得到 `a` 当时的值 3。之后把 `a` 改成 10，并不会影响 `b`。"

- key: no-recalculation
  kind: choice
  difficulty: 2
  idea: copying
  code: |
    price = 4
    cost = price * 2
    price = 5
    print(cost)
  choices: [4, 5, 8, 10]
  answer: 8
  hints:
    - en: What is `price` at the moment when the second line runs?
      zh-TW: 執行第二行的當下，`price` 是多少？
      zh-CN: 运行到第二行时，`price` 是多少？
    - en: A variable stores the result of a calculation, not the formula.
      zh-TW: 變數存的是計算結果，不是算式。
      zh-CN: 变量存的是计算结果，不是公式。
  explanation:
    en: "`cost` is worked out once, while `price` is 4. Unlike a spreadsheet, Python does not recalculate it when `price` changes."
    zh-TW: "`cost` 只在 `price` 是 4 的時候算過一次。Python 和試算表不同，`price` 改變後不會自動重算。"
    zh-CN: "`cost` 只在 `price` 是 4 的时候算过一次。Python 和电子表格不同，`price` 改变后不会自动重算。"

- key: update
  kind: write
  difficulty: 3
  idea: updating
  question:
    en: "`balance` and `deposit` already hold numbers. Update `balance`: add `deposit` to it, then take off a fee of 15. Leave `deposit` as it is."
    zh-TW: "`balance`（餘額）和 `deposit`（存入金額）已經存有數字。請更新 `balance`：先加上 `deposit`，再扣掉手續費 15。不要改動 `deposit`。"
    zh-CN: "`balance`（余额）和 `deposit`（存入金额）已经存有数字。请更新 `balance`：先加上 `deposit`，再扣掉手续费 15。不要改动 `deposit`。"
  setup: |
    balance = 1280
    deposit = 345
  example: no
  cases:
    - call: balance
      expect: 1610
    - call: deposit
      expect: 345
  solution: |
    balance += deposit
    balance -= 15
  wrong: |
    balance + deposit - 15
  hints:
    - en: A calculation alone changes nothing. Its result must be assigned.
      zh-TW: 只做計算不會改變變數，還要把結果存回去。
      zh-CN: 只做计算不会改变变量，还要把结果存回去。
    - en: "`x += 1` is short for `x = x + 1`, and `-=` works the same way."
      zh-TW: "`x += 1` 是 `x = x + 1` 的簡寫，`-=` 的用法也一樣。"
      zh-CN: "`x += 1` 是 `x = x + 1` 的简写，`-=` 的用法也一样。"
  explanation:
    en: "`+=` and `-=` calculate and store the result back in one step. A calculation that is not assigned is thrown away."
    zh-TW: "`+=` 和 `-=` 會在計算後直接把結果存回變數。只計算而不存回去，結果就會被丟掉。"
    zh-CN: "`+=` 和 `-=` 会在计算后直接把结果存回变量。只计算而不赋值，结果就会被丢掉。"

- key: text-to-number
  kind: fix
  difficulty: 3
  idea: types
  question:
    en: "`age_text` already holds an age as text, such as `'20'`, so do not assign it. This code should make `next_age` the whole number one above that age, but it raises a `TypeError`."
    zh-TW: "`age_text` 已經存有文字形式的年齡（例如 `'20'`），請不要重新賦值。這段程式應該讓 `next_age` 成為比這個年齡大 1 的整數，卻引發了 `TypeError`。"
    zh-CN: "`age_text` 已经存有文本形式的年龄（例如 `'20'`），请不要重新赋值。这段代码应该让 `next_age` 成为比这个年龄大 1 的整数，却引发了 `TypeError`。"
  code: |
    next_age = age_text + 1
  setup: |
    age_text = '46'
  example: no
  cases:
    - call: next_age
      expect: 47
  solution: |
    next_age = int(age_text) + 1
  wrong: |
    next_age = age_text + '1'
  hints:
    - en: Text and a number cannot be added, even if the text looks like a number.
      zh-TW: 文字和數字不能相加，就算文字看起來像數字也一樣。
      zh-CN: 文本和数字不能相加，就算文本看起来像数字也一样。
    - en: "`int('7')` gives the number 7."
      zh-TW: "`int('7')` 會得到數字 7。"
      zh-CN: "`int('7')` 会得到数字 7。"
  explanation:
    en: "`age_text` is text, and Python will not add a number to text. `int` turns it into a number first."
    zh-TW: "`age_text` 是文字，Python 不能把文字和數字相加，所以要先用 `int` 轉成數字。"
    zh-CN: "`age_text` 是文本，Python 不能把文本和数字相加，所以要先用 `int` 转成数字。"

- key: join-number
  kind: fix
  difficulty: 3
  idea: types
  question:
    en: This program should read a score, add 1 and print the result after `Score:`, but it raises a `TypeError`.
    zh-TW: 這段程式應該讀入分數、加 1，再把結果印在 `Score:` 後面，卻引發了 `TypeError`。
    zh-CN: 这段代码应该读入分数、加 1，再把结果输出在 `Score:` 后面，却引发了 `TypeError`。
  code: |
    score = int(input()) + 1
    print('Score: ' + score)
  cases:
    - { input: 7, prints: "Score: 8" }
    - { input: 99, prints: "Score: 100" }
  solution: |
    score = int(input()) + 1
    print('Score: ' + str(score))
  wrong: |
    score = input() + '1'
    print('Score: ' + score)
  hints:
    - en: "`+` joins text only to other text. What does `score` hold?"
      zh-TW: "`+` 只能把文字和文字接起來。`score` 存的是什麼？"
      zh-CN: "`+` 只能把文本和文本拼起来。`score` 存的是什么？"
    - en: "`str(8)` gives the text `'8'`."
      zh-TW: "`str(8)` 會得到文字 `'8'`。"
      zh-CN: "`str(8)` 会得到文本 `'8'`。"
  explanation:
    en: "`score` is a number, so `str` must turn it into text before `+` can join it. `print('Score:', score)` works too."
    zh-TW: "`score` 是數字，要先用 `str` 轉成文字，才能用 `+` 接起來。也可以寫成 `print('Score:', score)`。"
    zh-CN: "`score` 是数字，要先用 `str` 转成文本，才能用 `+` 拼接。也可以写成 `print('Score:', score)`。"

- key: swap
  kind: fix
  difficulty: 4
  idea: copying
  question:
    en: "`left` and `right` already hold values. This code should swap them, but both end up the same."
    zh-TW: "`left` 和 `right` 已經各有一個值。這段程式應該把兩個值交換，結果兩個卻變成一樣。"
    zh-CN: "`left` 和 `right` 已经各有一个值。这段代码应该把两个值交换，结果两个却变成一样。"
  code: |
    left = right
    right = left
  setup: |
    left = 'tea'
    right = 'rice'
  example: no
  cases:
    - call: left
      expect: 'rice'
    - call: right
      expect: 'tea'
  solution: |
    kept = left
    left = right
    right = kept
  wrong: |
    right = left
    left = right
  hints:
    - en: After the first line, where is the old value of `left`?
      zh-TW: 執行完第一行之後，`left` 原本的值還在嗎？
      zh-CN: 执行完第一行之后，`left` 原来的值还在吗？
    - en: Keep it in a third variable before it is replaced.
      zh-TW: 在它被覆蓋之前，先存到第三個變數裡。
      zh-CN: 在它被覆盖之前，先存到第三个变量里。
  explanation:
    en: "`left = right` overwrites the old value of `left`, so it must be kept somewhere first. `left, right = right, left` works too."
    zh-TW: "`left = right` 會蓋掉 `left` 原本的值，所以要先另外存起來。也可以寫成 `left, right = right, left`。"
    zh-CN: "`left = right` 会覆盖 `left` 原来的值，所以要先另外存起来。也可以写成 `left, right = right, left`。"

- key: both-at-once
  kind: predict
  difficulty: 5
  idea: copying
  code: |
    a, b = 2, 5
    a, b = b, a + b
    a, b = b, a + b
    print(a, b)
  output: 7 12
  wrong: 10 20
  hints:
    - en: The whole right side is worked out before either name changes.
      zh-TW: Python 會先算完整個右邊，才改變左邊的變數。
      zh-CN: Python 会先算完整个右边，才改变左边的变量。
    - en: After the second line, `a` is 5 and `b` is 7.
      zh-TW: 執行完第二行後，`a` 是 5，`b` 是 7。
      zh-CN: 执行完第二行后，`a` 是 5，`b` 是 7。
  explanation:
    en: Each right side uses the old values of both names. So 2 and 5 become 5 and 7, and then 7 and 12.
    zh-TW: 每一行的右邊都用兩個變數的舊值計算，所以 2 和 5 先變成 5 和 7，再變成 7 和 12。
    zh-CN: 每一行的右边都用两个变量的旧值计算，所以 2 和 5 先变成 5 和 7，再变成 7 和 12。

# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: reassign
  kind: predict
  difficulty: 1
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

- key: create
  kind: write
  difficulty: 1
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

- key: name-or-text
  kind: predict
  difficulty: 1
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

- key: total
  kind: write
  difficulty: 2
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

- key: letter-case
  kind: fix
  difficulty: 2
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

- key: copy-of-value
  kind: predict
  difficulty: 2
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

- key: update
  kind: write
  difficulty: 3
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

- key: text-to-number
  kind: fix
  difficulty: 3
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

- key: swap
  kind: fix
  difficulty: 4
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

- key: both-at-once
  kind: predict
  difficulty: 5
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

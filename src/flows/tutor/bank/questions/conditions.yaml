# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: if-else
  kind: predict
  difficulty: 1
  code: |
    age = 18
    if age > 18:
        print('adult')
    else:
        print('young')
  output: young
  wrong: adult
  hints:
    - en: Only one of the two branches runs.
      zh-TW: 兩個分支只會執行其中一個。
      zh-CN: 两个分支只会执行其中一个。
    - en: "`>` and `>=` differ when the two sides are equal."
      zh-TW: 兩邊相等時，`>` 和 `>=` 的結果不同。
      zh-CN: 两边相等时，`>` 和 `>=` 的结果不同。

- key: pass-or-fail
  kind: write
  difficulty: 1
  question:
    en: Write a function `result(score)` that returns `'pass'` for a score of 60 or more, and `'fail'` otherwise.
    zh-TW: 請寫一個函式 `result(score)`，分數大於等於 60 時回傳 `'pass'`，否則回傳 `'fail'`。
    zh-CN: 请写一个函数 `result(score)`，分数大于等于 60 时返回 `'pass'`，否则返回 `'fail'`。
  cases:
    - call: result(75)
      expect: 'pass'
    - call: result(59)
      expect: 'fail'
    - call: result(60)
      expect: 'pass'
    - call: result(0)
      expect: 'fail'
  solution: |
    def result(score):
        if score >= 60:
            return 'pass'
        return 'fail'
  wrong: |
    def result(score):
        if score > 60:
            return 'pass'
        return 'fail'
  hints:
    - en: Inside `def result(score):`, use `if` and `else`, each with its own `return`.
      zh-TW: 在 `def result(score):` 裡面使用 `if` 和 `else`，各自搭配一個 `return`。
      zh-CN: 在 `def result(score):` 里面使用 `if` 和 `else`，各自搭配一个 `return`。
    - en: Exactly 60 passes. Both `if` and `else` lines end in a colon.
      zh-TW: 剛好 60 分也算及格。`if` 和 `else` 那一行的結尾都要加冒號。
      zh-CN: 刚好 60 分也算及格。`if` 和 `else` 那一行的结尾都要加冒号。

- key: equals
  kind: fix
  difficulty: 1
  question:
    en: This function should return `'even'` or `'odd'` for a whole number, but it has a `SyntaxError`.
    zh-TW: 這個函式應該在整數是偶數時回傳 `'even'`、奇數時回傳 `'odd'`，卻出現了 `SyntaxError`。
    zh-CN: 这个函数应该在整数是偶数时返回 `'even'`、奇数时返回 `'odd'`，却出现了 `SyntaxError`。
  code: |
    def parity(n):
        if n % 2 = 0:
            return 'even'
        return 'odd'
  cases:
    - call: parity(4)
      expect: 'even'
    - call: parity(7)
      expect: 'odd'
    - call: parity(0)
      expect: 'even'
  solution: |
    def parity(n):
        if n % 2 == 0:
            return 'even'
        return 'odd'
  wrong: |
    def parity(n):
        if n % 2:
            return 'even'
        return 'odd'
  hints:
    - en: Look closely at the condition after `if`.
      zh-TW: 仔細看看 `if` 後面的條件。
      zh-CN: 仔细看看 `if` 后面的条件。
    - en: A single `=` assigns. Comparing takes another operator.
      zh-TW: 一個 `=` 是賦值，比較是否相等要用另一個運算子。
      zh-CN: 一个 `=` 是赋值，比较是否相等要用另一个运算符。

- key: first-true-branch
  kind: predict
  difficulty: 2
  code: |
    n = 15
    if n > 5:
        print('A')
    elif n > 10:
        print('B')
    if n > 12:
        print('C')
  output: |
    A
    C
  wrong: |
    A
    B
    C
  hints:
    - en: An `elif` is tested only if everything before it in its chain was false.
      zh-TW: 只有前面的條件都不成立時，才會檢查 `elif`。
      zh-CN: 只有前面的条件都不成立时，才会检查 `elif`。
    - en: The second `if` starts a new chain. Write each printed line on a line of its own.
      zh-TW: 第二個 `if` 是另一組獨立的判斷。每個 `print` 的結果各寫一行。
      zh-CN: 第二个 `if` 是另一组独立的判断。每个 `print` 的结果各写一行。

- key: ticket
  kind: write
  difficulty: 2
  question:
    en: "Write a function `ticket(age)` that returns a price: 0 under the age of 6, 50 from 6 to 17, 100 from 18 to 64, and 60 from 65 on."
    zh-TW: 請寫一個函式 `ticket(age)` 回傳票價：未滿 6 歲是 0，6 到 17 歲是 50，18 到 64 歲是 100，65 歲及以上是 60。
    zh-CN: 请写一个函数 `ticket(age)` 返回票价：未满 6 岁是 0，6 到 17 岁是 50，18 到 64 岁是 100，65 岁及以上是 60。
  cases:
    - call: ticket(30)
      expect: 100
    - call: ticket(5)
      expect: 0
    - call: ticket(6)
      expect: 50
    - call: ticket(17)
      expect: 50
    - call: ticket(18)
      expect: 100
    - call: ticket(64)
      expect: 100
    - call: ticket(65)
      expect: 60
  solution: |
    def ticket(age):
        if age < 6:
            return 0
        elif age < 18:
            return 50
        elif age < 65:
            return 100
        return 60
  wrong: |
    def ticket(age):
        if age <= 6:
            return 0
        elif age <= 18:
            return 50
        elif age <= 65:
            return 100
        return 60
  hints:
    - en: Use `if`, `elif` and `else`, from the youngest to the oldest.
      zh-TW: 用 `if`、`elif` 和 `else`，從年紀最小的開始判斷。
      zh-CN: 用 `if`、`elif` 和 `else`，从年纪最小的开始判断。
    - en: Each branch then needs only an upper limit. Check the ages 6, 18 and 65.
      zh-TW: 這樣每個分支只需要檢查上限。記得確認 6、18 和 65 歲的結果。
      zh-CN: 这样每个分支只需要检查上限。记得确认 6、18 和 65 岁的结果。

- key: or-each-side
  kind: fix
  difficulty: 3
  question:
    en: This function should return `True` for `'Sat'` and `'Sun'`, and `False` for any other day, but it never returns `False`.
    zh-TW: 這個函式應該在 `'Sat'` 和 `'Sun'` 時回傳 `True`，其他日子回傳 `False`，但它從來不會回傳 `False`。
    zh-CN: 这个函数应该在 `'Sat'` 和 `'Sun'` 时返回 `True`，其他日子返回 `False`，但它从来不会返回 `False`。
  code: |
    def is_weekend(day):
        if day == 'Sat' or 'Sun':
            return True
        return False
  cases:
    - call: is_weekend('Mon')
      expect: False
    - call: is_weekend('Sat')
      expect: True
    - call: is_weekend('Sun')
      expect: True
    - call: is_weekend('Fri')
      expect: False
  solution: |
    def is_weekend(day):
        return day == 'Sat' or day == 'Sun'
  wrong: |
    def is_weekend(day):
        return day == ('Sat' or 'Sun')
  hints:
    - en: Python reads the condition as `(day == 'Sat') or ('Sun')`.
      zh-TW: Python 會把這個條件看成 `(day == 'Sat') or ('Sun')`。
      zh-CN: Python 会把这个条件看成 `(day == 'Sat') or ('Sun')`。
    - en: A string that is not empty counts as true. Each side of `or` needs its own comparison.
      zh-TW: 非空的字串會被當成真。`or` 的兩邊都要是完整的比較。
      zh-CN: 非空的字符串会被当成真。`or` 的两边都要是完整的比较。

- key: truthiness
  kind: predict
  difficulty: 3
  code: |
    print(bool(0), bool('0'), bool(''))
  output: False True False
  wrong: False False False
  hints:
    - en: Zero and empty things count as false.
      zh-TW: 零和空的東西都會被當成假。
      zh-CN: 零和空的东西都会被当成假。
    - en: For a string, only its length matters, not what it says.
      zh-TW: 字串只看是不是空的，和內容無關。
      zh-CN: 字符串只看是不是空的，和内容无关。

- key: branch-order
  kind: fix
  difficulty: 3
  question:
    en: This function should return `'Fizz'` for a multiple of 3, `'Buzz'` for a multiple of 5, `'FizzBuzz'` for a multiple of both, and `''` otherwise. It never returns `'FizzBuzz'`.
    zh-TW: 這個函式應該對 3 的倍數回傳 `'Fizz'`，對 5 的倍數回傳 `'Buzz'`，同時是兩者的倍數時回傳 `'FizzBuzz'`，其他情況回傳 `''`。但它從來不會回傳 `'FizzBuzz'`。
    zh-CN: 这个函数应该对 3 的倍数返回 `'Fizz'`，对 5 的倍数返回 `'Buzz'`，同时是两者的倍数时返回 `'FizzBuzz'`，其他情况返回 `''`。但它从来不会返回 `'FizzBuzz'`。
  code: |
    def fizzbuzz(n):
        if n % 3 == 0:
            return 'Fizz'
        elif n % 5 == 0:
            return 'Buzz'
        elif n % 15 == 0:
            return 'FizzBuzz'
        return ''
  cases:
    - call: fizzbuzz(15)
      expect: 'FizzBuzz'
    - call: fizzbuzz(9)
      expect: 'Fizz'
    - call: fizzbuzz(10)
      expect: 'Buzz'
    - call: fizzbuzz(7)
      expect: ''
    - call: fizzbuzz(60)
      expect: 'FizzBuzz'
  solution: |
    def fizzbuzz(n):
        if n % 15 == 0:
            return 'FizzBuzz'
        elif n % 3 == 0:
            return 'Fizz'
        elif n % 5 == 0:
            return 'Buzz'
        return ''
  wrong: |
    def fizzbuzz(n):
        if n == 15:
            return 'FizzBuzz'
        elif n % 3 == 0:
            return 'Fizz'
        elif n % 5 == 0:
            return 'Buzz'
        return ''
  hints:
    - en: Follow the code with `n = 15`. Which condition is the first to be true?
      zh-TW: 用 `n = 15` 把程式走一遍，哪個條件最先成立？
      zh-CN: 用 `n = 15` 把代码走一遍，哪个条件最先成立？
    - en: The most specific condition must be tested first.
      zh-TW: 範圍最小的條件要放在最前面。
      zh-CN: 范围最小的条件要放在最前面。

- key: leap-year
  kind: write
  difficulty: 4
  question:
    en: Write a function `is_leap(year)` that returns `True` or `False`. A leap year is divisible by 4, but a year divisible by 100 is one only if it is also divisible by 400.
    zh-TW: 請寫一個函式 `is_leap(year)`，是閏年就回傳 `True`，否則回傳 `False`。閏年能被 4 整除；但能被 100 整除的年份，還必須能被 400 整除才算。
    zh-CN: 请写一个函数 `is_leap(year)`，是闰年就返回 `True`，否则返回 `False`。闰年能被 4 整除；但能被 100 整除的年份，还必须能被 400 整除才算。
  cases:
    - call: is_leap(2024)
      expect: True
    - call: is_leap(2023)
      expect: False
    - call: is_leap(1900)
      expect: False
    - call: is_leap(2000)
      expect: True
    - call: is_leap(2100)
      expect: False
    - call: is_leap(1996)
      expect: True
  solution: |
    def is_leap(year):
        return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
  wrong: |
    def is_leap(year):
        return year % 4 == 0 and year % 100 != 0
  hints:
    - en: "`year % 4 == 0` tests whether a year is divisible by 4."
      zh-TW: "`year % 4 == 0` 可以檢查年份能不能被 4 整除。"
      zh-CN: "`year % 4 == 0` 可以检查年份能不能被 4 整除。"
    - en: "Test the rarest rule first: 400, then 100, then 4."
      zh-TW: 從最少見的規則開始檢查：先 400，再 100，最後是 4。
      zh-CN: 从最少见的规则开始检查：先 400，再 100，最后是 4。

- key: short-circuit
  kind: predict
  difficulty: 5
  code: |
    name = ''
    count = 0
    print(name or 'guest', count and 10 / count)
  output: guest 0
  wrong: True False
  hints:
    - en: "`or` and `and` return one of their two sides, which need not be `True` or `False`."
      zh-TW: "`or` 和 `and` 會回傳左右其中一邊的值，不一定是 `True` 或 `False`。"
      zh-CN: "`or` 和 `and` 会返回左右其中一边的值，不一定是 `True` 或 `False`。"
    - en: "`or` stops at the first true value, and `and` at the first false one."
      zh-TW: "`or` 遇到第一個為真的值就停，`and` 遇到第一個為假的值就停。"
      zh-CN: "`or` 遇到第一个为真的值就停，`and` 遇到第一个为假的值就停。"

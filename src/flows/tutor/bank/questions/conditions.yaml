# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: if-else
  kind: predict
  difficulty: 1
  idea: branches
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
  explanation:
    en: 18 is not greater than 18, so the test is false and the `else` branch runs. `>=` would include 18.
    zh-TW: 18 並沒有大於 18，條件不成立，所以執行 `else`。要包含 18 得用 `>=`。
    zh-CN: 18 并不大于 18，条件不成立，所以运行 `else` 分支。要包含 18 得用 `>=`。

- key: pass-or-fail
  kind: write
  difficulty: 1
  idea: branches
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
  explanation:
    en: "\"60 or more\" is `>= 60`. `return` ends the function, so the last line is reached only when the test is false."
    zh-TW: 「60 分以上」要寫成 `>= 60`。`return` 會結束函式，所以只有條件不成立時才會執行到最後一行。
    zh-CN: “60 分及以上”要写成 `>= 60`。`return` 会结束函数，所以只有条件不成立时才会运行到最后一行。

- key: equals
  kind: fix
  difficulty: 1
  idea: comparing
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
  explanation:
    en: One `=` stores a value. To ask whether two values are equal, write `==`.
    zh-TW: 一個 `=` 是把值存進變數；要比較兩個值是否相等，得寫 `==`。
    zh-CN: 一个 `=` 是赋值；要比较两个值是否相等，得写 `==`。

- key: not-equal
  kind: choice
  difficulty: 1
  idea: comparing
  question:
    en: Which test is true for every number `x` except 5?
    zh-TW: 哪個條件在數字 `x` 不是 5 的時候都成立？
    zh-CN: 哪个条件在数字 `x` 不是 5 的时候都成立？
  choices: ["`x == 5`", "`x > 5`", "`x != 5`", "`x <= 5`"]
  answer: C
  hints:
    - en: Try each test with 4, 5 and 6.
      zh-TW: 把 4、5、6 分別代入每個條件試試看。
      zh-CN: 把 4、5、6 分别代入每个条件试一试。
    - en: In a comparison, `!` means "not".
      zh-TW: 比較運算裡的 `!` 代表「不」。
      zh-CN: 比较运算里的 `!` 表示“不”。
  explanation:
    en: "`!=` means \"is not equal to\". It is the opposite of `==`."
    zh-TW: "`!=` 是「不等於」，和 `==` 正好相反。"
    zh-CN: "`!=` 是“不等于”，和 `==` 正好相反。"

- key: first-true-branch
  kind: predict
  difficulty: 2
  idea: elif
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
  explanation:
    en: "`n > 5` is true, so `A` is printed and the `elif` is skipped. The second `if` is a separate test, and prints `C`."
    zh-TW: "`n > 5` 成立，所以印出 `A` 並跳過 `elif`。第二個 `if` 是另一次獨立的判斷，會印出 `C`。"
    zh-CN: "`n > 5` 成立，所以输出 `A` 并跳过 `elif`。第二个 `if` 是另一次独立的判断，会输出 `C`。"

- key: ticket
  kind: write
  difficulty: 2
  idea: elif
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
  explanation:
    en: The tests go from young to old, and the first true one wins. So each needs only the upper limit of its age group.
    zh-TW: 依年齡由小到大判斷，只有第一個成立的分支會執行，所以每個條件只要寫出該年齡層的上限。
    zh-CN: 按年龄从小到大判断，只有第一个成立的分支会运行，所以每个条件只需写出该年龄段的上限。

- key: sign
  kind: write
  difficulty: 2
  idea: elif
  question:
    en: Write a program that reads a whole number and prints `positive`, `negative` or `zero`.
    zh-TW: 請寫一段程式，讀入一個整數：正數印出 `positive`，負數印出 `negative`，0 則印出 `zero`。
    zh-CN: 请写一段代码，读入一个整数：正数输出 `positive`，负数输出 `negative`，0 则输出 `zero`。
  cases:
    - { input: 7, prints: positive }
    - { input: -1, prints: negative }
    - { input: 0, prints: zero }
    - { input: 1, prints: positive }
  solution: |
    n = int(input())
    if n > 0:
        print('positive')
    elif n < 0:
        print('negative')
    else:
        print('zero')
  wrong: |
    n = int(input())
    if n > 0:
        print('positive')
    if n < 0:
        print('negative')
    else:
        print('zero')
  hints:
    - en: There are three possibilities, and exactly one must be printed.
      zh-TW: 共有三種情況，而且只能印出其中一種。
      zh-CN: 一共有三种情况，而且只能输出其中一种。
    - en: Use `if`, `elif` and `else`. End each of those lines with `:`, and indent the `print` below it.
      zh-TW: 使用 `if`、`elif` 和 `else`。這三行的結尾都要有 `:`，下方的 `print` 要縮排。
      zh-CN: 使用 `if`、`elif` 和 `else`。这三行的末尾都要有 `:`，下面的 `print` 要缩进。
  explanation:
    en: "`if`, `elif` and `else` form one chain, in which only one branch runs. A number that is neither above nor below 0 needs no test."
    zh-TW: "`if`、`elif`、`else` 是同一組判斷，只會執行其中一個分支。既不大於也不小於 0 的數，就不必再判斷了。"
    zh-CN: "`if`、`elif`、`else` 是同一组判断，只会运行其中一个分支。既不大于也不小于 0 的数，就不用再判断了。"

- key: or-each-side
  kind: fix
  difficulty: 3
  idea: and-or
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
  explanation:
    en: Each side of `or` is a test of its own. `'Sun'` alone is a string that is not empty, and so always counts as true.
    zh-TW: "`or` 的兩邊各是一個獨立的條件。單獨的 `'Sun'` 是非空字串，永遠會被當成真。"
    zh-CN: "`or` 的两边各是一个独立的条件。单独的 `'Sun'` 是非空字符串，永远会被当作真。"

- key: truthiness
  kind: predict
  difficulty: 3
  idea: truth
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
  explanation:
    en: The number 0 and the empty string are false. `'0'` has one character in it, so it is true.
    zh-TW: 數字 0 和空字串都是假。`'0'` 裡面有一個字元，所以是真。
    zh-CN: 数字 0 和空字符串都是假。`'0'` 里面有一个字符，所以是真。

- key: branch-order
  kind: fix
  difficulty: 3
  idea: elif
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
  explanation:
    en: A multiple of 15 is also a multiple of 3, so the first branch took it. Put the most specific test first.
    zh-TW: 15 的倍數同時也是 3 的倍數，所以被第一個分支攔下了。最嚴格的條件要放在最前面。
    zh-CN: 15 的倍数同时也是 3 的倍数，所以被第一个分支拦下了。最严格的条件要放在最前面。

- key: valid-month
  kind: write
  difficulty: 3
  idea: and-or
  question:
    en: Write a program that reads a whole number. It prints `valid` if the number is from 1 to 12, and `invalid` if not.
    zh-TW: 請寫一段程式，讀入一個整數。如果它介於 1 到 12（含）就印出 `valid`，否則印出 `invalid`。
    zh-CN: 请写一段代码，读入一个整数。如果它在 1 到 12 之间（含两端）就输出 `valid`，否则输出 `invalid`。
  cases:
    - { input: 5, prints: valid }
    - { input: 13, prints: invalid }
    - { input: 0, prints: invalid }
    - { input: 1, prints: valid }
    - { input: 12, prints: valid }
  solution: |
    month = int(input())
    if month >= 1 and month <= 12:
        print('valid')
    else:
        print('invalid')
  wrong: |
    month = int(input())
    if month >= 1 or month <= 12:
        print('valid')
    else:
        print('invalid')
  hints:
    - en: "Two things must be true at once: the number is not too small, and not too large."
      zh-TW: 有兩件事必須同時成立：數字不能太小，也不能太大。
      zh-CN: 有两点必须同时成立：这个数不能太小，也不能太大。
    - en: Join a test with `>=` and a test with `<=` by the word `and`.
      zh-TW: 用 `and` 把一個 `>=` 的條件和一個 `<=` 的條件連起來。
      zh-CN: 用 `and` 把一个 `>=` 的条件和一个 `<=` 的条件连起来。
  explanation:
    en: "`and` is true only when both sides are. With `or`, every number would be valid. `1 <= month <= 12` works too."
    zh-TW: "`and` 要兩邊都成立才成立；如果用 `or`，任何數字都會通過。也可以寫成 `1 <= month <= 12`。"
    zh-CN: "`and` 要两边都成立才成立；如果用 `or`，任何数都会通过。也可以写成 `1 <= month <= 12`。"

- key: counts-as-false
  kind: choice
  difficulty: 3
  idea: truth
  question:
    en: For which value of `x` does this program print nothing?
    zh-TW: "`x` 是哪個值的時候，這段程式什麼都不會印？"
    zh-CN: "`x` 是哪个值的时候，这段代码什么都不输出？"
  code: |
    if x:
        print('yes')
  choices: ["`-1`", "`'False'`", "`'0'`", "`''`"]
  answer: D
  hints:
    - en: "`if` accepts any value, and treats a few of them as false."
      zh-TW: "`if` 後面可以放任何值，其中少數幾種會被當成假。"
      zh-CN: "`if` 后面可以放任何值，其中少数几种会被当作假。"
    - en: A number is false only if it is 0. For a string, what it says does not matter.
      zh-TW: 數字只有 0 是假；字串的真假則和內容的意思無關。
      zh-CN: 数字只有 0 是假；字符串的真假则和内容的意思无关。
  explanation:
    en: Only the empty string is false here. Any other string is true, even `'False'`, and so is any number but 0.
    zh-TW: 這裡只有空字串是假。其他字串都是真，連 `'False'` 也不例外；0 以外的數字也都是真。
    zh-CN: 这里只有空字符串是假。其他字符串都是真，连 `'False'` 也不例外；0 以外的数也都是真。

- key: leap-year
  kind: write
  difficulty: 4
  idea: and-or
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
  explanation:
    en: The year must be divisible by 4, and also either not divisible by 100 or divisible by 400. The brackets keep those two alternatives together.
    zh-TW: 年份必須能被 4 整除，而且「不能被 100 整除」或「能被 400 整除」至少要有一個成立。括號把這兩個條件歸成一組。
    zh-CN: 年份必须能被 4 整除，而且“不能被 100 整除”和“能被 400 整除”至少要有一个成立。括号把这两个条件归为一组。

- key: short-circuit
  kind: predict
  difficulty: 5
  idea: truth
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
  explanation:
    en: "`name` is empty, so `or` gives its right side, `guest`. `count` is 0, so `and` stops there and gives 0, and the division never runs."
    zh-TW: "`name` 是空字串，所以 `or` 得到右邊的 `guest`。`count` 是 0，`and` 就此停住並得到 0，除法根本不會執行。"
    zh-CN: "`name` 是空字符串，所以 `or` 得到右边的 `guest`。`count` 是 0，`and` 就此停下并得到 0，除法根本不会运行。"

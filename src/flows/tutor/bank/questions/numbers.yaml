# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: precedence
  kind: predict
  difficulty: 1
  idea: order
  code: |
    print(2 + 3 * 4)
  output: 14
  wrong: 20
  hints:
    - en: Python does not simply go from left to right.
      zh-TW: Python 並不是單純由左算到右。
      zh-CN: Python 并不是单纯从左算到右。
    - en: As in mathematics, multiplication comes before addition.
      zh-TW: 和數學一樣，先乘除、後加減。
      zh-CN: 和数学一样，先乘除、后加减。
  explanation:
    en: "Multiplication comes first: 3 * 4 is 12, and 2 + 12 is 14. To add first, write `(2 + 3) * 4`."
    zh-TW: 先乘後加：3 * 4 是 12，2 + 12 是 14。想先做加法，要寫成 `(2 + 3) * 4`。
    zh-CN: 先乘后加：3 * 4 是 12，2 + 12 是 14。想先做加法，要写成 `(2 + 3) * 4`。

- key: brackets-first
  kind: choice
  difficulty: 1
  idea: order
  question:
    en: Which of these gives 20?
    zh-TW: 下列哪一個算式的結果是 20？
    zh-CN: 下面哪个算式的结果是 20？
  choices: ["`1 + 4 * 4`", "`(1 + 4) * 4`", "`1 + (4 * 4)`", "`1 * 4 + 4`"]
  answer: B
  hints:
    - en: Work each one out, with `*` before `+`.
      zh-TW: 依照先乘後加的規則，把每個算式算一遍。
      zh-CN: 按照先乘后加的规则，把每个算式算一遍。
    - en: What is in brackets comes before everything else, and 20 is 5 times 4.
      zh-TW: 括號裡的最先算，而 20 是 5 乘以 4。
      zh-CN: 括号里的最先算，而 20 是 5 乘以 4。
  explanation:
    en: The brackets make Python add first, and 5 * 4 is 20. Without them it multiplies first, and gets 17.
    zh-TW: 括號讓 Python 先做加法，5 * 4 就是 20。少了括號會先做乘法，得到 17。
    zh-CN: 括号让 Python 先做加法，5 * 4 就是 20。没有括号会先做乘法，得到 17。

- key: perimeter
  kind: write
  difficulty: 2
  idea: formulas
  question:
    en: Write a function `perimeter(width, height)` that returns the distance around a rectangle.
    zh-TW: 請寫一個函式 `perimeter(width, height)`，回傳長方形的周長。
    zh-CN: 请写一个函数 `perimeter(width, height)`，返回长方形的周长。
  cases:
    - call: perimeter(3, 4)
      expect: 14
    - call: perimeter(10, 1)
      expect: 22
    - call: perimeter(2.5, 2)
      expect: 9
  solution: |
    def perimeter(width, height):
        return 2 * (width + height)
  wrong: |
    def perimeter(width, height):
        return 2 * width + height
  hints:
    - en: Start with `def perimeter(width, height):` and, on an indented line, `return` the result.
      zh-TW: 先寫 `def perimeter(width, height):`，下一行縮排後，用 `return` 回傳結果。
      zh-CN: 先写 `def perimeter(width, height):`，下一行缩进后，用 `return` 返回结果。
    - en: A rectangle has two sides of each length. Brackets make an addition happen first.
      zh-TW: 長方形的長和寬各有兩條邊。加上括號，就能先做加法。
      zh-CN: 长方形的长和宽各有两条边。加上括号，就能先做加法。
  explanation:
    en: A rectangle has two widths and two heights. The brackets make Python add before it doubles, and `return` hands the result back.
    zh-TW: 長方形有兩條寬和兩條高。括號讓 Python 先相加再乘以 2，`return` 再把結果回傳。
    zh-CN: 长方形有两条宽和两条高。括号让 Python 先相加再乘以 2，`return` 再把结果返回。

- key: true-division
  kind: predict
  difficulty: 2
  idea: division
  code: |
    print(8 / 2)
  output: 4.0
  wrong: 4
  hints:
    - en: "Python has two kinds of number here: `int` and `float`. They print differently."
      zh-TW: Python 的數字有 `int` 和 `float` 兩種，印出來的樣子不同。
      zh-CN: Python 的数字有 `int` 和 `float` 两种，输出的样子不同。
    - en: "`/` always gives a `float`, even when nothing is left over."
      zh-TW: 就算可以整除，`/` 的結果也一定是 `float`。
      zh-CN: 就算可以整除，`/` 的结果也一定是 `float`。
  explanation:
    en: "`/` always gives a `float`, which prints with a decimal point. `8 // 2` would give the whole number 4."
    zh-TW: "`/` 的結果一定是 `float`，印出來會帶小數點。`8 // 2` 才會得到整數 4。"
    zh-CN: "`/` 的结果一定是 `float`，输出时带小数点。`8 // 2` 才会得到整数 4。"

- key: average
  kind: fix
  difficulty: 2
  idea: formulas
  question:
    en: This function should return the average of two numbers, but its result is too large.
    zh-TW: 這個函式應該回傳兩個數的平均值，但結果太大了。
    zh-CN: 这个函数应该返回两个数的平均值，但结果太大了。
  code: |
    def average(a, b):
        return a + b / 2
  cases:
    - call: average(4, 6)
      expect: 5
    - call: average(1, 2)
      expect: 1.5
    - call: average(10, 30)
      expect: 20
  solution: |
    def average(a, b):
        return (a + b) / 2
  wrong: |
    def average(a, b):
        return (a + b) // 2
  hints:
    - en: Which happens first, the addition or the division?
      zh-TW: 加法和除法，哪一個會先算？
      zh-CN: 加法和除法，哪一个会先算？
    - en: Brackets change the order.
      zh-TW: 括號可以改變運算順序。
      zh-CN: 括号可以改变运算顺序。
  explanation:
    en: Division comes before addition, so only `b` was halved. Brackets make Python add first.
    zh-TW: 除法比加法先算，所以原本只有 `b` 被除以 2。加上括號，Python 才會先相加。
    zh-CN: 除法比加法先算，所以原来只有 `b` 被除以 2。加上括号，Python 才会先相加。

- key: quotient-remainder
  kind: predict
  difficulty: 2
  idea: division
  code: |
    print(17 // 5, 17 % 5)
  output: 3 2
  wrong: 3.4 2
  hints:
    - en: Think of sharing 17 sweets among 5 children.
      zh-TW: 想象把 17 顆糖果分給 5 個小孩。
      zh-CN: 想象把 17 颗糖果分给 5 个小孩。
    - en: "`//` is how many each gets, and `%` is how many are left."
      zh-TW: "`//` 是每人分到幾顆，`%` 是剩下幾顆。"
      zh-CN: "`//` 是每人分到几颗，`%` 是剩下几颗。"
  explanation:
    en: 5 goes into 17 three times, with 2 left over. `//` gives the 3, and `%` gives the 2.
    zh-TW: 17 除以 5 等於 3 餘 2。`//` 得到商 3，`%` 得到餘數 2。
    zh-CN: 17 除以 5 等于 3 余 2。`//` 得到商 3，`%` 得到余数 2。

- key: power
  kind: fix
  difficulty: 2
  idea: powers
  question:
    en: This function should return the volume of a cube, `side` to the power of 3, but its results are strange.
    zh-TW: 這個函式應該回傳正方體的體積，也就是 `side` 的 3 次方，但結果很奇怪。
    zh-CN: 这个函数应该返回正方体的体积，也就是 `side` 的 3 次方，但结果很奇怪。
  code: |
    def volume(side):
        return side ^ 3
  cases:
    - call: volume(2)
      expect: 8
    - call: volume(5)
      expect: 125
    - call: volume(1)
      expect: 1
  solution: |
    def volume(side):
        return side ** 3
  wrong: |
    def volume(side):
        return side * 3
  hints:
    - en: In Python, `^` does not mean "to the power of".
      zh-TW: 在 Python 裡，`^` 並不是次方。
      zh-CN: 在 Python 里，`^` 并不是次方。
    - en: The power operator is the multiplication sign, written twice.
      zh-TW: 次方的運算子是連寫兩個乘號。
      zh-CN: 次方的运算符是连写两个乘号。
  explanation:
    en: Python writes a power as `**`. `^` is a different operation on bits, so it gives a wrong number and no error.
    zh-TW: Python 的次方要寫成 `**`。`^` 是另一種位元運算，所以不會報錯，只會算出不對的數字。
    zh-CN: Python 的乘方要写成 `**`。`^` 是另一种位运算，所以不会报错，只会算出不对的数。

- key: two-to-the
  kind: write
  difficulty: 2
  idea: powers
  question:
    en: Write a program that reads a whole number `n` and prints 2 to the power of `n`.
    zh-TW: 請寫一段程式，讀入整數 `n`，印出 2 的 `n` 次方。
    zh-CN: 请写一段代码，读入整数 `n`，输出 2 的 `n` 次方。
  cases:
    - { input: 3, prints: 8 }
    - { input: 10, prints: 1024 }
    - { input: 0, prints: 1 }
  solution: |
    n = int(input())
    print(2 ** n)
  wrong: |
    n = int(input())
    print(2 * n)
  hints:
    - en: Read the number with `int(input())`.
      zh-TW: 用 `int(input())` 讀入數字。
      zh-CN: 用 `int(input())` 读入数字。
    - en: "`5 ** 2` is 5 to the power of 2."
      zh-TW: "`5 ** 2` 是 5 的 2 次方。"
      zh-CN: "`5 ** 2` 是 5 的 2 次方。"
  explanation:
    en: "`**` raises the number on its left to the power on its right, so `2 ** 3` is 2 * 2 * 2."
    zh-TW: "`**` 的左邊是底數，右邊是指數，所以 `2 ** 3` 就是 2 * 2 * 2。"
    zh-CN: "`**` 的左边是底数，右边是指数，所以 `2 ** 3` 就是 2 * 2 * 2。"

- key: hours-minutes
  kind: write
  difficulty: 2
  idea: division
  question:
    en: Write a program that reads a number of minutes. It prints the whole hours and the minutes left over, with a space between them.
    zh-TW: 請寫一段程式，讀入分鐘數，印出它是幾小時又幾分鐘，兩個數字之間空一格。
    zh-CN: 请写一段代码，读入分钟数，输出它是几小时零几分钟，两个数之间空一格。
  cases:
    - { input: 135, prints: 2 15 }
    - { input: 59, prints: 0 59 }
    - { input: 180, prints: 3 0 }
  solution: |
    minutes = int(input())
    print(minutes // 60, minutes % 60)
  wrong: |
    minutes = int(input())
    print(minutes / 60, minutes % 60)
  hints:
    - en: How many times does 60 go into the number, and what is left?
      zh-TW: 這個數字裡有幾個 60？還剩下多少？
      zh-CN: 这个数里有几个 60？还剩下多少？
    - en: "`//` gives the first and `%` the second. `print(a, b)` puts a space between two values."
      zh-TW: 前者用 `//`，後者用 `%`。`print(a, b)` 會在兩個值之間加一個空格。
      zh-CN: 前者用 `//`，后者用 `%`。`print(a, b)` 会在两个值之间加一个空格。
  explanation:
    en: "`// 60` counts the whole hours, and `% 60` is what remains. `/` would give 2.25 for 135."
    zh-TW: "`// 60` 算出完整的小時數，`% 60` 是剩下的分鐘數。如果用 `/`，135 會得到 2.25。"
    zh-CN: "`// 60` 算出完整的小时数，`% 60` 是剩下的分钟数。如果用 `/`，135 会得到 2.25。"

- key: tens-digit
  kind: write
  difficulty: 3
  idea: remainders
  question:
    en: Write a function `tens_digit(n)` that returns the tens digit of `n` as a number. `n` is a whole number, 0 or more. Below 10, the tens digit is 0.
    zh-TW: 請寫一個函式 `tens_digit(n)`，以整數回傳 `n` 的十位數字。`n` 是大於等於 0 的整數；小於 10 時，十位數字是 0。
    zh-CN: 请写一个函数 `tens_digit(n)`，以整数返回 `n` 的十位数字。`n` 是大于等于 0 的整数；小于 10 时，十位数字是 0。
  cases:
    - call: tens_digit(472)
      expect: 7
    - call: tens_digit(35)
      expect: 3
    - call: tens_digit(8)
      expect: 0
    - call: tens_digit(12905)
      expect: 0
    - call: tens_digit(6140)
      expect: 4
  solution: |
    def tens_digit(n):
        return n // 10 % 10
  wrong: |
    def tens_digit(n):
        return n // 10
  hints:
    - en: First get rid of the last digit. The one you want is then at the end.
      zh-TW: 先去掉個位數，你要的數字就會變成最後一位。
      zh-CN: 先去掉个位数，你要的数字就会变成最后一位。
    - en: "`// 10` drops the last digit, and `% 10` keeps only the last digit."
      zh-TW: "`// 10` 會去掉最後一位，`% 10` 只留下最後一位。"
      zh-CN: "`// 10` 会去掉最后一位，`% 10` 只留下最后一位。"
  explanation:
    en: "`// 10` drops the last digit, so 472 becomes 47. `% 10` then keeps only the last digit of that, 7."
    zh-TW: "`// 10` 會去掉個位數，472 變成 47；`% 10` 再取出最後一位，也就是 7。"
    zh-CN: "`// 10` 会去掉个位，472 变成 47；`% 10` 再取出最后一位，也就是 7。"

- key: clock
  kind: write
  difficulty: 3
  idea: remainders
  question:
    en: Write a function `hour_after(hour, wait)` that returns the hour on a 24-hour clock, from 0 to 23, when `wait` hours have passed since `hour`. The wait may last several days.
    zh-TW: 請寫一個函式 `hour_after(hour, wait)`，回傳從 `hour` 點開始、經過 `wait` 小時後是幾點（24 小時制，0 到 23）。等待的時間可能長達好幾天。
    zh-CN: 请写一个函数 `hour_after(hour, wait)`，返回从 `hour` 点开始、经过 `wait` 小时后是几点（24 小时制，0 到 23）。等待的时间可能长达好几天。
  cases:
    - call: hour_after(22, 5)
      expect: 3
    - call: hour_after(9, 3)
      expect: 12
    - call: hour_after(23, 1)
      expect: 0
    - call: hour_after(6, 100)
      expect: 10
  solution: |
    def hour_after(hour, wait):
        return (hour + wait) % 24
  wrong: |
    def hour_after(hour, wait):
        return hour + wait - 24
  hints:
    - en: Every 24 hours, the clock is back where it started.
      zh-TW: 每過 24 小時，時鐘就回到原來的位置。
      zh-CN: 每过 24 小时，时钟就回到原来的位置。
    - en: Add first. Then `%` gives what is left after the whole days.
      zh-TW: 先相加，再用 `%` 算出扣掉整天之後剩下的小時數。
      zh-CN: 先相加，再用 `%` 算出扣掉整天之后剩下的小时数。
  explanation:
    en: The clock starts again every 24 hours. `% 24` removes all the whole days, however many there are.
    zh-TW: 時鐘每 24 小時就從頭開始。不管過了幾天，`% 24` 都會把整天的部分去掉。
    zh-CN: 时钟每 24 小时就从头开始。不管过了几天，`% 24` 都会把整天的部分去掉。

- key: round-up
  kind: write
  difficulty: 4
  idea: remainders
  question:
    en: Write a function `boxes(eggs, size)` that returns how many boxes are needed for all the eggs, when a box holds `size`. A partly filled box counts; no eggs need no box.
    zh-TW: 請寫一個函式 `boxes(eggs, size)`，回傳裝完 `eggs` 個雞蛋需要幾個盒子，每盒可以裝 `size` 個。沒裝滿也算一盒；沒有雞蛋就不需要盒子。
    zh-CN: 请写一个函数 `boxes(eggs, size)`，返回装完 `eggs` 个鸡蛋需要几个盒子，每盒可以装 `size` 个。没装满也算一盒；没有鸡蛋就不需要盒子。
  cases:
    - call: boxes(13, 6)
      expect: 3
    - call: boxes(12, 6)
      expect: 2
    - call: boxes(1, 10)
      expect: 1
    - call: boxes(0, 6)
      expect: 0
  solution: |
    def boxes(eggs, size):
        return (eggs + size - 1) // size
  wrong: |
    def boxes(eggs, size):
        return eggs // size + 1
  hints:
    - en: "`//` rounds down, but here you must round up. Check your idea on eggs that fill the boxes exactly."
      zh-TW: "`//` 會無條件捨去，但這裡需要無條件進位。記得檢查剛好裝滿的情況。"
      zh-CN: "`//` 会向下取整，但这里需要向上取整。记得检查刚好装满的情况。"
    - en: Add a box only if there is a remainder, or use `ceil` from the `math` module.
      zh-TW: 有餘數時才多加一盒；也可以用 `math` 模組的 `ceil`。
      zh-CN: 有余数时才多加一盒；也可以用 `math` 模块的 `ceil`。
  explanation:
    en: "`//` rounds down. Adding `size - 1` first turns any partly filled box into a whole one, but is too little to add a box when they fit exactly."
    zh-TW: "`//` 會無條件捨去。先加上 `size - 1`，沒裝滿的盒子就會算成一盒，而剛好裝滿時又不會多算。"
    zh-CN: "`//` 会向下取整。先加上 `size - 1`，没装满的盒子就会算作一盒，而正好装满时又不会多算。"

- key: negative-division
  kind: predict
  difficulty: 5
  idea: division
  code: |
    print(-7 // 2, int(-7 / 2), -7 % 2)
  output: -4 -3 1
  wrong: -3 -3 -1
  hints:
    - en: "`//` rounds down, towards the smaller number. `int` cuts off the fraction."
      zh-TW: "`//` 會往比較小的數取整，`int` 則是直接去掉小數部分。"
      zh-CN: "`//` 会往比较小的数取整，`int` 则是直接去掉小数部分。"
    - en: The remainder is whatever makes `(a // b) * b + a % b` equal `a`.
      zh-TW: 餘數一定會讓 `(a // b) * b + a % b` 等於 `a`。
      zh-CN: 余数一定会让 `(a // b) * b + a % b` 等于 `a`。
  explanation:
    en: "-7 / 2 is -3.5. `//` rounds that down to -4, and `int` cuts it to -3. The remainder is 1, because -4 * 2 + 1 is -7."
    zh-TW: "-7 / 2 是 -3.5。`//` 往較小的方向取整得到 -4，`int` 直接去掉小數得到 -3。因為 -4 * 2 + 1 等於 -7，所以餘數是 1。"
    zh-CN: "-7 / 2 是 -3.5。`//` 向下取整得到 -4，`int` 直接去掉小数得到 -3。因为 -4 * 2 + 1 等于 -7，所以余数是 1。"

# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: range
  kind: predict
  difficulty: 1
  code: |
    for i in range(3):
        print(i)
  output: |
    0
    1
    2
  wrong: |
    1
    2
    3
  hints:
    - en: "`range(3)` gives three numbers, and each `print` starts a new line."
      zh-TW: "`range(3)` 會產生三個數字，每次 `print` 都會換行。"
      zh-CN: "`range(3)` 会产生三个数字，每次 `print` 都会换行。"
    - en: It starts at 0 and stops before 3.
      zh-TW: 它從 0 開始，在 3 之前停下。
      zh-CN: 它从 0 开始，在 3 之前停下。

- key: sum-to
  kind: write
  difficulty: 1
  question:
    en: Write a function `sum_to(n)` that returns 1 + 2 + ... + `n`. For 0, it returns 0.
    zh-TW: 請寫一個函式 `sum_to(n)`，回傳 1 + 2 + ... + `n` 的總和。`n` 是 0 時回傳 0。
    zh-CN: 请写一个函数 `sum_to(n)`，返回 1 + 2 + ... + `n` 的总和。`n` 是 0 时返回 0。
  cases:
    - call: sum_to(4)
      expect: 10
    - call: sum_to(1)
      expect: 1
    - call: sum_to(100)
      expect: 5050
    - call: sum_to(0)
      expect: 0
  solution: |
    def sum_to(n):
        total = 0
        for i in range(1, n + 1):
            total += i
        return total
  wrong: |
    def sum_to(n):
        total = 0
        for i in range(n):
            total += i
        return total
  hints:
    - en: Start a total at 0, add to it in a loop, and return it after the loop.
      zh-TW: 先把總和設為 0，在迴圈裡累加，迴圈結束後再回傳。
      zh-CN: 先把总和设为 0，在循环里累加，循环结束后再返回。
    - en: "`range(a, b)` stops before `b`. Make sure that `n` itself is added."
      zh-TW: "`range(a, b)` 不包含 `b`，要確定 `n` 本身也有加進去。"
      zh-CN: "`range(a, b)` 不包含 `b`，要确定 `n` 本身也加进去了。"

- key: while
  kind: predict
  difficulty: 2
  code: |
    n = 1
    while n < 20:
        n = n * 3
    print(n)
  output: 27
  wrong: 9
  hints:
    - en: The `print` is not indented, so it runs once, after the loop.
      zh-TW: "`print` 沒有縮排，所以只會在迴圈結束後執行一次。"
      zh-CN: "`print` 没有缩进，所以只会在循环结束后执行一次。"
    - en: The loop ends only when `n < 20` has become false.
      zh-TW: 要等到 `n < 20` 不成立，迴圈才會結束。
      zh-CN: 要等到 `n < 20` 不成立，循环才会结束。

- key: early-return
  kind: fix
  difficulty: 2
  question:
    en: This function should return the sum of all the numbers, or 0 if there are none, but it stops after the first.
    zh-TW: 這個函式應該回傳所有數字的總和（沒有數字時是 0），卻只加了第一個就停了。
    zh-CN: 这个函数应该返回所有数字的总和（没有数字时是 0），却只加了第一个就停了。
  code: |
    def add_all(numbers):
        total = 0
        for n in numbers:
            total += n
            return total
  cases:
    - call: add_all([1, 2, 3])
      expect: 6
    - call: add_all([10, -4])
      expect: 6
    - call: add_all([5, 5, 5, 5])
      expect: 20
    - call: add_all([])
      expect: 0
  solution: |
    def add_all(numbers):
        total = 0
        for n in numbers:
            total += n
        return total
  wrong: |
    def add_all(numbers):
        for n in numbers:
            total = 0
            total += n
        return total
  hints:
    - en: "`return` ends the function at once, even inside a loop."
      zh-TW: "`return` 會立刻結束函式，就算在迴圈裡也一樣。"
      zh-CN: "`return` 会立刻结束函数，就算在循环里也一样。"
    - en: Indentation decides which lines belong to the loop.
      zh-TW: 哪幾行屬於迴圈，是由縮排決定的。
      zh-CN: 哪几行属于循环，是由缩进决定的。

- key: count-vowels
  kind: write
  difficulty: 2
  question:
    en: Write a function `count_vowels(text)` that returns how many of its letters are a, e, i, o or u. The text has no capitals.
    zh-TW: 請寫一個函式 `count_vowels(text)`，回傳文字中 a、e、i、o、u 一共出現幾次。文字中不會有大寫字母。
    zh-CN: 请写一个函数 `count_vowels(text)`，返回文本中 a、e、i、o、u 一共出现几次。文本中不会有大写字母。
  cases:
    - call: count_vowels('banana')
      expect: 3
    - call: count_vowels('education')
      expect: 5
    - call: count_vowels('sky')
      expect: 0
    - call: count_vowels('')
      expect: 0
  solution: |
    def count_vowels(text):
        count = 0
        for letter in text:
            if letter in 'aeiou':
                count += 1
        return count
  wrong: |
    def count_vowels(text):
        count = 0
        for vowel in 'aeiou':
            if vowel in text:
                count += 1
        return count
  hints:
    - en: A `for` loop over a string gives one letter at a time.
      zh-TW: 用 `for` 迴圈走訪字串，每次會得到一個字母。
      zh-CN: 用 `for` 循环遍历字符串，每次会得到一个字母。
    - en: "`letter in 'aeiou'` tells you when to add one to a counter."
      zh-TW: 用 `letter in 'aeiou'` 判斷計數器要不要加 1。
      zh-CN: 用 `letter in 'aeiou'` 判断计数器要不要加 1。

- key: break-continue
  kind: predict
  difficulty: 3
  code: |
    total = 0
    for n in range(1, 10):
        if n == 3:
            continue
        if n == 6:
            break
        total += n
    print(total)
  output: 12
  wrong: 18
  hints:
    - en: "`continue` skips the rest of this pass. `break` leaves the loop."
      zh-TW: "`continue` 會跳過這一輪剩下的部分，`break` 會直接離開迴圈。"
      zh-CN: "`continue` 会跳过这一轮剩下的部分，`break` 会直接跳出循环。"
    - en: Neither 3 nor 6 reaches the line that adds.
      zh-TW: 3 和 6 都不會執行到累加的那一行。
      zh-CN: 3 和 6 都不会执行到累加的那一行。

- key: countdown
  kind: fix
  difficulty: 3
  question:
    en: This function should return the list of numbers from `n` down to 1, or `[]` for 0, but its list is always empty.
    zh-TW: 這個函式應該回傳從 `n` 倒數到 1 的串列（`n` 是 0 時回傳 `[]`），但結果永遠是空的。
    zh-CN: 这个函数应该返回从 `n` 倒数到 1 的列表（`n` 是 0 时返回 `[]`），但结果永远是空的。
  code: |
    def countdown(n):
        numbers = []
        for i in range(n, 0):
            numbers.append(i)
        return numbers
  cases:
    - call: countdown(3)
      expect: [3, 2, 1]
    - call: countdown(5)
      expect: [5, 4, 3, 2, 1]
    - call: countdown(1)
      expect: [1]
    - call: countdown(0)
      expect: []
  solution: |
    def countdown(n):
        numbers = []
        for i in range(n, 0, -1):
            numbers.append(i)
        return numbers
  wrong: |
    def countdown(n):
        numbers = []
        for i in range(n, 1, -1):
            numbers.append(i)
        return numbers
  hints:
    - en: Unless told otherwise, `range` counts upwards.
      zh-TW: "`range` 預設是往上數的。"
      zh-CN: "`range` 默认是往上数的。"
    - en: Its third argument is the step, which may be negative.
      zh-TW: 它的第三個引數是步長，可以是負數。
      zh-CN: 它的第三个参数是步长，可以是负数。

- key: nested
  kind: predict
  difficulty: 4
  code: |
    count = 0
    for i in range(4):
        for j in range(i):
            count += 1
    print(count)
  output: 6
  wrong: 16
  hints:
    - en: The inner loop starts afresh for each `i`, and its length depends on `i`.
      zh-TW: 每換一個 `i`，內層迴圈就重新開始，執行次數由 `i` 決定。
      zh-CN: 每换一个 `i`，内层循环就重新开始，执行次数由 `i` 决定。
    - en: When `i` is 0 it does not run at all. Add up its passes for each `i`.
      zh-TW: "`i` 是 0 時，內層迴圈一次也不執行。把每個 `i` 的次數加起來。"
      zh-CN: "`i` 是 0 时，内层循环一次也不执行。把每个 `i` 的次数加起来。"

- key: collatz
  kind: write
  difficulty: 4
  question:
    en: Write a function `steps_to_one(n)` that returns how many steps take a positive whole number to 1. In one step, an even number is halved, and an odd one becomes `3 * n + 1`.
    zh-TW: 請寫一個函式 `steps_to_one(n)`，回傳正整數 `n` 要經過幾步才會變成 1。每一步的規則是：偶數就除以 2，奇數就變成 `3 * n + 1`。
    zh-CN: 请写一个函数 `steps_to_one(n)`，返回正整数 `n` 要经过几步才会变成 1。每一步的规则是：偶数就除以 2，奇数就变成 `3 * n + 1`。
  cases:
    - call: steps_to_one(6)
      expect: 8
    - call: steps_to_one(16)
      expect: 4
    - call: steps_to_one(1)
      expect: 0
    - call: steps_to_one(27)
      expect: 111
  solution: |
    def steps_to_one(n):
        steps = 0
        while n != 1:
            if n % 2 == 0:
                n = n // 2
            else:
                n = 3 * n + 1
            steps += 1
        return steps
  wrong: |
    def steps_to_one(n):
        steps = 1
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
        return steps
  hints:
    - en: You cannot know the number of passes beforehand, so use `while`.
      zh-TW: 事先不知道要重複幾次，所以適合用 `while`。
      zh-CN: 事先不知道要重复几次，所以适合用 `while`。
    - en: In each pass, change `n` once, with `if` and `else`, and count one step.
      zh-TW: 每一輪用 `if` 和 `else` 改變 `n` 一次，並把步數加 1。
      zh-CN: 每一轮用 `if` 和 `else` 改变 `n` 一次，并把步数加 1。

- key: longest-run
  kind: write
  difficulty: 5
  question:
    en: Write a function `longest_run(text)` that returns the length of the longest stretch of one repeated character. For `''`, it returns 0.
    zh-TW: 請寫一個函式 `longest_run(text)`，回傳同一個字元最多連續出現幾次。空字串回傳 0。
    zh-CN: 请写一个函数 `longest_run(text)`，返回同一个字符最多连续出现几次。空字符串返回 0。
  cases:
    - call: longest_run('aabbbc')
      expect: 3
    - call: longest_run('abab')
      expect: 1
    - call: longest_run('xyzzzz')
      expect: 4
    - call: longest_run('aabaa')
      expect: 2
    - call: longest_run('')
      expect: 0
  solution: |
    def longest_run(text):
        best = run = 0
        previous = None
        for character in text:
            run = run + 1 if character == previous else 1
            best = max(best, run)
            previous = character
        return best
  wrong: |
    def longest_run(text):
        best = 0
        for character in text:
            best = max(best, text.count(character))
        return best
  hints:
    - en: "Remember three things: the previous character, the current stretch and the best so far."
      zh-TW: 需要記住三件事：前一個字元、目前連續的次數、到目前為止的最大值。
      zh-CN: 需要记住三件事：前一个字符、目前连续的次数、到目前为止的最大值。
    - en: The current stretch grows when the character repeats, and goes back to 1 when it does not.
      zh-TW: 字元和前一個相同時，次數加 1；不同時，次數回到 1。
      zh-CN: 字符和前一个相同时，次数加 1；不同时，次数回到 1。
    - en: Update the best on every pass, or you will miss a stretch at the very end.
      zh-TW: 每一輪都要更新最大值，否則會漏掉結尾的那一段。
      zh-CN: 每一轮都要更新最大值，否则会漏掉结尾的那一段。

# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: range
  kind: predict
  difficulty: 1
  idea: range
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
  explanation:
    en: "`range(3)` gives three numbers, starting at 0 and stopping before 3. `print` runs once for each."
    zh-TW: "`range(3)` 會產生三個數字，從 0 開始，不包含 3。每個數字都會執行一次 `print`。"
    zh-CN: "`range(3)` 会生成三个数，从 0 开始，不包含 3。每个数都会运行一次 `print`。"

- key: count-up
  kind: write
  difficulty: 1
  idea: range
  question:
    en: Write a program that reads a whole number `n` and prints the numbers from 1 to `n`, one on each line.
    zh-TW: 請寫一段程式，讀入整數 `n`，印出 1 到 `n`，一行一個數字。
    zh-CN: 请写一段代码，读入整数 `n`，输出 1 到 `n`，每行一个数。
  cases:
    - { input: 3, prints: "1\n2\n3" }
    - { input: 5, prints: "1\n2\n3\n4\n5" }
    - { input: 1, prints: 1 }
  solution: |
    n = int(input())
    for i in range(1, n + 1):
        print(i)
  wrong: |
    n = int(input())
    for i in range(n):
        print(i)
  hints:
    - en: Use `for` with `range`, and indent the `print` under it.
      zh-TW: 用 `for` 搭配 `range`，下方的 `print` 要縮排。
      zh-CN: 用 `for` 配合 `range`，下面的 `print` 要缩进。
    - en: "`range(1, 4)` gives 1, 2 and 3. Where must yours stop?"
      zh-TW: "`range(1, 4)` 會產生 1、2、3。你的終點該寫多少？"
      zh-CN: "`range(1, 4)` 会生成 1、2、3。你的终点该写多少？"
  explanation:
    en: "`range(1, n + 1)` starts at 1 and stops before `n + 1`, so `n` is the last number printed."
    zh-TW: "`range(1, n + 1)` 從 1 開始，停在 `n + 1` 之前，所以最後印出的是 `n`。"
    zh-CN: "`range(1, n + 1)` 从 1 开始，停在 `n + 1` 之前，所以最后输出的是 `n`。"

- key: sum-to
  kind: write
  difficulty: 2
  idea: totals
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
  explanation:
    en: "`total` starts at 0 and grows by each number. `range` stops before its end, so it needs `n + 1` to include `n`."
    zh-TW: "`total` 從 0 開始，逐一加上每個數字。`range` 不包含終點，所以要寫 `n + 1` 才會算到 `n`。"
    zh-CN: "`total` 从 0 开始，逐个加上每个数。`range` 不包含终点，所以要写 `n + 1` 才会算到 `n`。"

- key: while
  kind: predict
  difficulty: 2
  idea: while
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
  explanation:
    en: "`n` goes 1, 3, 9, 27. At 9 the test is still true, so the loop runs once more."
    zh-TW: "`n` 依序是 1、3、9、27。`n` 是 9 的時候條件仍然成立，所以迴圈會再執行一次。"
    zh-CN: "`n` 依次是 1、3、9、27。`n` 是 9 的时候条件仍然成立，所以循环会再运行一次。"

- key: early-return
  kind: fix
  difficulty: 2
  idea: totals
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
  explanation:
    en: "`return` was indented inside the loop, so it ended the function in the first pass. In line with `for`, it runs after the loop."
    zh-TW: "`return` 縮排在迴圈裡，所以第一輪就結束了函式。讓它和 `for` 對齊，才會在迴圈跑完後執行。"
    zh-CN: "`return` 缩进在循环里，所以第一轮就结束了函数。让它和 `for` 对齐，才会在循环结束后运行。"

- key: count-vowels
  kind: write
  difficulty: 2
  idea: over-text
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
  explanation:
    en: "`for` gives one letter at a time, and `in` tests whether it is among the vowels. The count starts at 0 before the loop."
    zh-TW: "`for` 每次取出一個字母，`in` 判斷它是不是母音。計數要在迴圈開始前先設為 0。"
    zh-CN: "`for` 每次取出一个字母，`in` 判断它是不是元音。计数要在循环开始前先设为 0。"

- key: never-ends
  kind: choice
  difficulty: 2
  idea: while
  question:
    en: This loop never ends. Which line, indented under the `print`, makes it print 3, 2 and 1 and then stop?
    zh-TW: 這個迴圈永遠不會結束。在 `print` 下方加上哪一行（縮排相同），才會印出 3、2、1 然後停止？
    zh-CN: 这个循环永远不会结束。在 `print` 下面加上哪一行（缩进相同），才会输出 3、2、1 然后停止？
  code: |
    n = 3
    while n > 0:
        print(n)
  choices: ["`n += 1`", "`n -= 1`", "`n - 1`", "`n = 0`"]
  answer: B
  hints:
    - en: The loop ends only when `n > 0` becomes false.
      zh-TW: 要等到 `n > 0` 不成立，迴圈才會結束。
      zh-CN: 要等到 `n > 0` 不成立，循环才会结束。
    - en: "`n` must get smaller by one in each pass, and the new value must be stored."
      zh-TW: 每一輪 `n` 都要減 1，而且新的值要存回去。
      zh-CN: 每一轮 `n` 都要减 1，而且新的值要存回去。
  explanation:
    en: "`n -= 1` stores a smaller value in each pass, until the test fails at 0. `n - 1` alone calculates a value and throws it away."
    zh-TW: "`n -= 1` 每一輪都存入更小的值，到 0 時條件就不成立。單獨的 `n - 1` 只是算出結果，並沒有存起來。"
    zh-CN: "`n -= 1` 每一轮都存入更小的值，到 0 时条件就不成立。单独的 `n - 1` 只是算出结果，并没有保存。"

- key: spell
  kind: write
  difficulty: 2
  idea: over-text
  question:
    en: Write a program that reads a word and prints each of its letters on a line of its own.
    zh-TW: 請寫一段程式，讀入一個單字，把每個字母各印成一行。
    zh-CN: 请写一段代码，读入一个单词，把每个字母各输出一行。
  cases:
    - { input: cat, prints: "c\na\nt" }
    - { input: noon, prints: "n\no\no\nn" }
  solution: |
    word = input()
    for letter in word:
        print(letter)
  wrong: |
    word = input()
    for letter in word:
        print(word)
  hints:
    - en: "`for` can go through a string, with no `range`."
      zh-TW: "`for` 可以直接走訪字串，不需要 `range`。"
      zh-CN: "`for` 可以直接遍历字符串，不需要 `range`。"
    - en: After `for letter in word:`, the variable `letter` holds one letter in each pass.
      zh-TW: 寫了 `for letter in word:` 之後，變數 `letter` 每一輪都會是其中一個字母。
      zh-CN: 写了 `for letter in word:` 之后，变量 `letter` 每一轮都会是其中一个字母。
  explanation:
    en: A `for` loop over a string gives its characters in order, so the program works for a word of any length.
    zh-TW: 用 `for` 走訪字串會依序取得每個字元，所以不論單字多長都適用。
    zh-CN: 用 `for` 遍历字符串会依次得到每个字符，所以不管单词多长都适用。

- key: break-continue
  kind: predict
  difficulty: 3
  idea: leaving-early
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
  explanation:
    en: 3 is skipped by `continue`, and the loop ends at 6 before adding it. That leaves 1 + 2 + 4 + 5.
    zh-TW: 3 被 `continue` 跳過，到 6 時還沒相加就離開了迴圈，所以是 1 + 2 + 4 + 5。
    zh-CN: 3 被 `continue` 跳过，到 6 时还没相加就退出了循环，所以是 1 + 2 + 4 + 5。

- key: countdown
  kind: fix
  difficulty: 3
  idea: range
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
  explanation:
    en: "`range` counts upwards unless it is given a step, so `range(3, 0)` is empty. A step of -1 counts down, and stops before 0."
    zh-TW: 沒有指定間隔時，`range` 只會往上數，所以 `range(3, 0)` 是空的。間隔設為 -1 就會倒數，並停在 0 之前。
    zh-CN: 不指定步长时，`range` 只会往上数，所以 `range(3, 0)` 是空的。步长设为 -1 就会倒数，并停在 0 之前。

- key: first-match
  kind: predict
  difficulty: 3
  idea: leaving-early
  code: |
    for n in [3, 8, 5, 12]:
        if n > 4:
            break
    print(n)
  output: 8
  wrong: 12
  hints:
    - en: "`break` leaves the loop at once, and `n` keeps its value."
      zh-TW: "`break` 會立刻離開迴圈，`n` 則保留當時的值。"
      zh-CN: "`break` 会立刻退出循环，`n` 则保留当时的值。"
    - en: Which is the first number that passes the test?
      zh-TW: 第一個讓條件成立的數字是哪一個？
      zh-CN: 第一个让条件成立的数是哪一个？
  explanation:
    en: 8 is the first number above 4. `break` ends the loop there, so 5 and 12 are never looked at.
    zh-TW: 8 是第一個大於 4 的數字，`break` 在這裡結束迴圈，所以根本輪不到 5 和 12。
    zh-CN: 8 是第一个大于 4 的数，`break` 在这里结束循环，所以根本轮不到 5 和 12。

- key: nested
  kind: predict
  difficulty: 4
  idea: range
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
  explanation:
    en: The inner loop runs `i` times, and `i` is 0, 1, 2 and 3. Together that is 6.
    zh-TW: 內層迴圈每次執行 `i` 輪，而 `i` 依序是 0、1、2、3，加起來是 6。
    zh-CN: 内层循环每次运行 `i` 轮，而 `i` 依次是 0、1、2、3，加起来是 6。

- key: collatz
  kind: write
  difficulty: 4
  idea: while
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
  explanation:
    en: The number of steps is not known in advance, which calls for `while`. Each pass changes `n` once and counts one step.
    zh-TW: 事先不知道要走幾步，所以適合用 `while`。每一輪改變 `n` 一次，步數就加 1。
    zh-CN: 事先不知道要走几步，所以适合用 `while`。每一轮改变 `n` 一次，步数就加 1。

- key: longest-run
  kind: write
  difficulty: 5
  idea: over-text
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
        best = 0
        run = 0
        previous = ''
        for character in text:
            if character == previous:
                run += 1
            else:
                run = 1
            if run > best:
                best = run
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
  explanation:
    en: "`run` is the length of the current stretch, and goes back to 1 when the character changes. `best` is updated in every pass, so the last stretch counts too."
    zh-TW: "`run` 是目前這一段的長度，字元一改變就重設為 1。每一輪都會檢查 `best`，所以最後一段也不會漏掉。"
    zh-CN: "`run` 是当前这一段的长度，字符一变就重置为 1。每一轮都会检查 `best`，所以最后一段也不会漏掉。"

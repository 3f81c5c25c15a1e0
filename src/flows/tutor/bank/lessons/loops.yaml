# Model-written. `turnstate check-bank` runs every example.
- en: "`for` runs its indented lines once for each item of a list, a string or a `range`. `range(start, stop, step)` stops just before `stop`, and `range(n)` starts at 0. `while` repeats as long as its test is true. `break` leaves a loop, and `continue` skips to its next pass."
  zh-TW: "`for` 會對串列、字串或 `range` 的每個元素，各執行一次縮排的程式。`range(start, stop, step)` 不包含 `stop`，`range(n)` 從 0 開始。`while` 只要條件成立就一直重複。`break` 會離開迴圈，`continue` 會直接進入下一輪。"
  zh-CN: "`for` 会对列表、字符串或 `range` 的每个元素，各运行一次缩进的代码。`range(start, stop, step)` 不包含 `stop`，`range(n)` 从 0 开始。`while` 只要条件成立就一直重复。`break` 会退出循环，`continue` 会直接进入下一轮。"

- code: |
    for n in range(2, 6, 2):
        print(n)

    size = 40
    while size > 10:
        size = size // 2
    print(size)
  output: |
    2
    4
    10

- en: To count or add up, set a variable before the loop and update it inside. In a function, which starts with `def`, `return` the result after the loop has ended.
  zh-TW: 要計數或加總時，先在迴圈前設好變數，再在迴圈裡更新它。如果寫在以 `def` 開頭的函式裡，要等迴圈結束後才用 `return` 回傳結果。
  zh-CN: 要计数或求和时，先在循环前设好变量，再在循环里更新它。如果写在以 `def` 开头的函数里，要等循环结束后再用 `return` 返回结果。

- code: |
    def count_marks(text):
        count = 0
        for character in text:
            if character in '?!':
                count += 1
        return count

    print(count_marks('What? No!'))
  output: |
    2

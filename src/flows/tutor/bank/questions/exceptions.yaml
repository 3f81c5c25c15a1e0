# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: skip-rest
  kind: predict
  difficulty: 1
  idea: catching
  code: |
    try:
        print(1 / 0)
        print('done')
    except ZeroDivisionError:
        print('oops')
  output: oops
  wrong: |
    done
    oops
  hints:
    - en: The division fails before the first `print` can show anything.
      zh-TW: 第一個 `print` 還來不及印出東西，除法就出錯了。
      zh-CN: 第一个 `print` 还来不及输出内容，除法就出错了。
    - en: After an exception, the rest of the `try` block is skipped.
      zh-TW: 發生例外之後，`try` 區塊剩下的部分都會被跳過。
      zh-CN: 发生异常之后，`try` 代码块剩下的部分都会被跳过。
  explanation:
    en: The division raises before anything is printed. Python leaves the rest of `try` and runs the `except` block.
    zh-TW: 還沒印出任何東西，除法就引發了例外。Python 會跳過 `try` 剩下的部分，改執行 `except`。
    zh-CN: 还没输出任何内容，除法就引发了异常。Python 会跳过 `try` 剩下的部分，转去运行 `except`。

- key: safe-divide
  kind: write
  difficulty: 1
  idea: catching
  question:
    en: Write a function `safe_divide(a, b)` that returns `a / b`, or `None` if `b` is zero. Try it with `try` and `except`.
    zh-TW: 請寫一個函式 `safe_divide(a, b)`，回傳 `a / b`；如果 `b` 是 0，就回傳 `None`。試著使用 `try` 和 `except`。
    zh-CN: 请写一个函数 `safe_divide(a, b)`，返回 `a / b`；如果 `b` 是 0，就返回 `None`。试着使用 `try` 和 `except`。
  cases:
    - call: safe_divide(6, 3)
      expect: 2.0
    - call: safe_divide(1, 0)
      expect: None
    - call: safe_divide(1, 4)
      expect: 0.25
    - call: safe_divide(0, 5)
      expect: 0.0
  solution: |
    def safe_divide(a, b):
        try:
            return a / b
        except ZeroDivisionError:
            return None
  wrong: |
    def safe_divide(a, b):
        try:
            return a / b
        except ValueError:
            return None
  hints:
    - en: Put the line that may fail under `try:`.
      zh-TW: 把可能出錯的那一行放在 `try:` 底下。
      zh-CN: 把可能出错的那一行放在 `try:` 下面。
    - en: Dividing by zero raises `ZeroDivisionError`. Name it after `except`.
      zh-TW: 除以 0 會引發 `ZeroDivisionError`，把它寫在 `except` 後面。
      zh-CN: 除以 0 会引发 `ZeroDivisionError`，把它写在 `except` 后面。
  explanation:
    en: If the division works, its result is returned. If it raises `ZeroDivisionError`, the `except` block returns `None` instead.
    zh-TW: 除法成功就回傳結果；如果引發 `ZeroDivisionError`，就由 `except` 改回傳 `None`。
    zh-CN: 除法成功就返回结果；如果引发 `ZeroDivisionError`，就由 `except` 改为返回 `None`。

- key: which-handler
  kind: predict
  difficulty: 2
  idea: types
  code: |
    try:
        print([1, 2, 3][3])
    except KeyError:
        print('key')
    except IndexError:
        print('index')
    except Exception:
        print('other')
  output: index
  wrong: 3
  hints:
    - en: Does a list of three items have an index 3?
      zh-TW: 有三個元素的串列，有索引 3 嗎？
      zh-CN: 有三个元素的列表，有索引 3 吗？
    - en: Only the first `except` that matches runs.
      zh-TW: 只有第一個符合的 `except` 會執行。
      zh-CN: 只有第一个匹配的 `except` 会执行。
  explanation:
    en: The last position is 2, so `[3]` raises an `IndexError`. Only the first `except` that matches runs.
    zh-TW: 最後一個位置是 2，所以 `[3]` 會引發 `IndexError`。只有第一個相符的 `except` 會執行。
    zh-CN: 最后一个位置是 2，所以 `[3]` 会引发 `IndexError`。只有第一个匹配的 `except` 会运行。

- key: wrong-type
  kind: fix
  difficulty: 2
  idea: types
  question:
    en: This function should return the whole number in `text`, or 0 if `int` cannot read it, but it still fails on `'abc'`.
    zh-TW: 這個函式應該把 `text` 轉成整數後回傳，`int` 無法轉換時回傳 0，但遇到 `'abc'` 仍然會出錯。
    zh-CN: 这个函数应该把 `text` 转成整数后返回，`int` 无法转换时返回 0，但遇到 `'abc'` 仍然会出错。
  code: |
    def to_int(text):
        try:
            return int(text)
        except TypeError:
            return 0
  cases:
    - call: to_int('abc')
      expect: 0
    - call: to_int('42')
      expect: 42
    - call: to_int('-7')
      expect: -7
    - call: to_int('')
      expect: 0
  solution: |
    def to_int(text):
        try:
            return int(text)
        except ValueError:
            return 0
  wrong: |
    def to_int(text):
        return int(text) if text.isdigit() else 0
  hints:
    - en: An `except` catches only the kind of exception that it names.
      zh-TW: "`except` 只會捕捉它指定的那一種例外。"
      zh-CN: "`except` 只会捕获它指定的那一种异常。"
    - en: A string is a type that `int` accepts. It is the value that is wrong.
      zh-TW: 字串是 `int` 可以接受的型別，有問題的是它的值。
      zh-CN: 字符串是 `int` 可以接受的类型，有问题的是它的值。
  explanation:
    en: "`int('abc')` raises a `ValueError`: a string is the right type, but this one has the wrong content. `except` catches only the type that it names."
    zh-TW: "`int('abc')` 引發的是 `ValueError`：型別沒錯，是內容不對。`except` 只會攔截它指定的那種例外。"
    zh-CN: "`int('abc')` 引发的是 `ValueError`：类型没错，是内容不对。`except` 只会捕获它指定的那种异常。"

- key: else-finally
  kind: predict
  difficulty: 3
  idea: finally
  code: |
    steps = ''
    try:
        int('7')
        steps += 'A'
    except ValueError:
        steps += 'B'
    else:
        steps += 'C'
    finally:
        steps += 'D'
    print(steps)
  output: ACD
  wrong: AD
  hints:
    - en: "`int('7')` raises nothing."
      zh-TW: "`int('7')` 不會引發例外。"
      zh-CN: "`int('7')` 不会引发异常。"
    - en: "`else` runs when there was no exception, and `finally` runs in any case."
      zh-TW: 沒有發生例外時會執行 `else`，而 `finally` 無論如何都會執行。
      zh-CN: 没有发生异常时会执行 `else`，而 `finally` 无论如何都会执行。
  explanation:
    en: Nothing is raised, so `try` finishes (A) and `else` runs (C). `finally` always runs (D).
    zh-TW: 沒有發生例外，所以 `try` 順利跑完（A），接著執行 `else`（C）。`finally` 則一定會執行（D）。
    zh-CN: 没有发生异常，所以 `try` 顺利运行完（A），接着运行 `else`（C）。`finally` 则一定会运行（D）。

- key: raise
  kind: write
  difficulty: 3
  idea: raising
  question:
    en: "Write a function `withdraw(balance, amount)` that returns the new balance. If `amount` is more than `balance`, it raises a `ValueError`. This code, which is already there, tests it:"
    zh-TW: 請寫一個函式 `withdraw(balance, amount)`，回傳提款後的餘額。如果 `amount` 大於 `balance`，就引發 `ValueError`。測試時會使用下面這段已經寫好的程式：
    zh-CN: 请写一个函数 `withdraw(balance, amount)`，返回取款后的余额。如果 `amount` 大于 `balance`，就引发 `ValueError`。测试时会使用下面这段已经写好的代码：
  code: &raise |
    def attempt(balance, amount):
        try:
            return withdraw(balance, amount)
        except ValueError:
            return 'raised ValueError'
  setup: *raise
  cases:
    - call: attempt(50, 80)
      expect: 'raised ValueError'
    - call: attempt(100, 30)
      expect: 70
    - call: attempt(40, 40)
      expect: 0
    - call: attempt(0, 1)
      expect: 'raised ValueError'
  solution: |
    def withdraw(balance, amount):
        if amount > balance:
            raise ValueError('not enough money')
        return balance - amount
  wrong: |
    def withdraw(balance, amount):
        if amount > balance:
            return ValueError('not enough money')
        return balance - amount
  hints:
    - en: Check the amount with `if` before you subtract.
      zh-TW: 先用 `if` 檢查金額，再做減法。
      zh-CN: 先用 `if` 检查金额，再做减法。
    - en: An exception is not returned. Use the `raise` statement, and leave the catching to the caller.
      zh-TW: 例外不是用 `return` 回傳的。請使用 `raise`，並讓呼叫的程式去捕捉。
      zh-CN: 异常不是用 `return` 返回的。请使用 `raise`，并让调用方去捕获。
  explanation:
    en: "`raise` ends the function at once and passes the problem to the caller. Taking out the whole balance is allowed, so the test is `>`."
    zh-TW: "`raise` 會立刻結束函式，把問題交給呼叫的地方處理。把餘額全部領完是可以的，所以條件用 `>`。"
    zh-CN: "`raise` 会立刻结束函数，把问题交给调用方处理。把余额全部取完是允许的，所以条件用 `>`。"

- key: try-inside-loop
  kind: fix
  difficulty: 3
  idea: carrying-on
  question:
    en: This function should add up the texts that are whole numbers and skip the others, but it stops at the first bad one.
    zh-TW: 這個函式應該把能轉成整數的文字加總，並跳過其他的，但它遇到第一個不能轉換的就停了。
    zh-CN: 这个函数应该把能转成整数的文本求和，并跳过其他的，但它遇到第一个不能转换的就停了。
  code: |
    def sum_valid(texts):
        total = 0
        try:
            for text in texts:
                total += int(text)
        except ValueError:
            pass
        return total
  cases:
    - call: sum_valid(['1', 'x', '2'])
      expect: 3
    - call: sum_valid(['', '10', '-4', '?'])
      expect: 6
    - call: sum_valid([])
      expect: 0
  solution: |
    def sum_valid(texts):
        total = 0
        for text in texts:
            try:
                total += int(text)
            except ValueError:
                pass
        return total
  wrong: |
    def sum_valid(texts):
        return sum(int(text) for text in texts if text.isdigit())
  hints:
    - en: An exception leaves the whole `try` block, with any loop that is in it.
      zh-TW: 發生例外時會離開整個 `try` 區塊，裡面的迴圈也跟著結束。
      zh-CN: 发生异常时会离开整个 `try` 代码块，里面的循环也跟着结束。
    - en: Each item needs a `try` of its own.
      zh-TW: 每個元素都需要自己的 `try`。
      zh-CN: 每个元素都需要自己的 `try`。
  explanation:
    en: An exception leaves the whole `try` block, and the loop was inside it. With `try` inside the loop, only one pass is cut short.
    zh-TW: 例外會跳出整個 `try` 區塊，而迴圈原本就在裡面。把 `try` 移到迴圈裡，中斷的就只有那一輪。
    zh-CN: 异常会跳出整个 `try` 块，而循环原本就在里面。把 `try` 移到循环里，中断的就只有那一轮。

- key: after-failure
  kind: predict
  difficulty: 3
  idea: finally
  code: |
    steps = ''
    try:
        int('seven')
    except ValueError:
        steps += 'A'
    else:
        steps += 'B'
    finally:
        steps += 'C'
    print(steps)
  output: AC
  wrong: ABC
  hints:
    - en: Can `int` read `'seven'`?
      zh-TW: "`int` 能轉換 `'seven'` 嗎？"
      zh-CN: "`int` 能转换 `'seven'` 吗？"
    - en: "`else` is only for a `try` that raised nothing. `finally` runs either way."
      zh-TW: "`else` 只在 `try` 沒有例外時執行，`finally` 則無論如何都會執行。"
      zh-CN: "`else` 只在 `try` 没有异常时运行，`finally` 则无论如何都会运行。"
  explanation:
    en: "`int('seven')` raises a `ValueError`, so `except` runs and `else` does not. `finally` always runs."
    zh-TW: "`int('seven')` 引發 `ValueError`，所以執行 `except`、不執行 `else`。`finally` 一定會執行。"
    zh-CN: "`int('seven')` 引发 `ValueError`，所以运行 `except`、不运行 `else`。`finally` 一定会运行。"

- key: message
  kind: predict
  difficulty: 3
  idea: raising
  code: |
    def check(age):
        if age < 0:
            raise ValueError('too low')
        return 'fine'

    try:
        print(check(-1))
    except ValueError as error:
        print(error)
  output: too low
  wrong: "ValueError: too low"
  hints:
    - en: "`raise` ends the function, so the first `print` never gets a value."
      zh-TW: "`raise` 會結束函式，所以第一個 `print` 根本拿不到值。"
      zh-CN: "`raise` 会结束函数，所以第一个 `print` 根本拿不到值。"
    - en: Printing an exception shows only its message.
      zh-TW: 印出例外時，只會顯示它的訊息。
      zh-CN: 输出异常时，只会显示它的消息。
  explanation:
    en: "`check(-1)` raises, and `as error` names the exception. Printing it shows the message without the type."
    zh-TW: "`check(-1)` 引發例外，`as error` 替它取了名稱。印出它時只有訊息，沒有型別。"
    zh-CN: "`check(-1)` 引发异常，`as error` 给它起了名称。输出它时只有消息，没有类型。"

- key: ask-again
  kind: write
  difficulty: 3
  idea: carrying-on
  question:
    en: Write a program that reads lines until one is a whole number, and then prints twice that number. It prints nothing for the other lines.
    zh-TW: 請寫一段程式，一直讀入直到某一行是整數為止，再印出這個整數的兩倍。其他行不必印出任何東西。
    zh-CN: 请写一段代码，一直读入直到某一行是整数为止，再输出这个整数的两倍。其他行不用输出任何内容。
  cases:
    - { input: "six\n6", prints: 12 }
    - { input: "-4", prints: -8 }
    - { input: "a\n2.5\n10\n7", prints: 20 }
  solution: |
    while True:
        try:
            number = int(input())
            break
        except ValueError:
            pass
    print(number * 2)
  wrong: |
    try:
        number = int(input())
    except ValueError:
        number = int(input())
    print(number * 2)
  hints:
    - en: You do not know how many tries it takes, so put `try` inside a `while True:` loop.
      zh-TW: 你不知道要試幾次，所以把 `try` 放進 `while True:` 迴圈裡。
      zh-CN: 你不知道要试几次，所以把 `try` 放进 `while True:` 循环里。
    - en: Put `break` right after `int(input())`. It is reached only if no `ValueError` was raised.
      zh-TW: 把 `break` 緊接在 `int(input())` 之後，沒有引發 `ValueError` 才會執行到它。
      zh-CN: 把 `break` 紧接在 `int(input())` 之后，没有引发 `ValueError` 才会运行到它。
  explanation:
    en: A bad line raises before `break`, so the loop goes round again. A good line reaches `break` and ends it.
    zh-TW: 不是整數的那一行會在 `break` 之前引發例外，迴圈就再跑一輪；讀到整數才會執行 `break` 並結束。
    zh-CN: 不是整数的那一行会在 `break` 之前引发异常，循环就再来一轮；读到整数才会运行 `break` 并结束。

- key: handler-order
  kind: fix
  difficulty: 4
  idea: types
  question:
    en: This function should return `a / b` for two texts that hold whole numbers, `'zero'` if `b` is zero, and `'invalid'` if either is no whole number. It never returns `'zero'`.
    zh-TW: 這個函式應該把兩段文字轉成整數後回傳 `a / b`；`b` 是 0 時回傳 `'zero'`，任何一個不是整數時回傳 `'invalid'`。但它從來不會回傳 `'zero'`。
    zh-CN: 这个函数应该把两段文本转成整数后返回 `a / b`；`b` 是 0 时返回 `'zero'`，任何一个不是整数时返回 `'invalid'`。但它从来不会返回 `'zero'`。
  code: |
    def divide(a, b):
        try:
            return int(a) / int(b)
        except Exception:
            return 'invalid'
        except ZeroDivisionError:
            return 'zero'
  cases:
    - call: divide('1', '0')
      expect: 'zero'
    - call: divide('9', '2')
      expect: 4.5
    - call: divide('x', '2')
      expect: 'invalid'
    - call: divide('5', '00')
      expect: 'zero'
  solution: |
    def divide(a, b):
        try:
            return int(a) / int(b)
        except ZeroDivisionError:
            return 'zero'
        except ValueError:
            return 'invalid'
  wrong: |
    def divide(a, b):
        try:
            return int(a) / int(b)
        except ZeroDivisionError:
            return 'zero'
  hints:
    - en: Python tries the `except` clauses from the top, and takes the first that matches.
      zh-TW: Python 會由上往下檢查 `except`，並使用第一個符合的。
      zh-CN: Python 会从上往下检查 `except`，并使用第一个匹配的。
    - en: "`ZeroDivisionError` is a kind of `Exception`, so the broad clause catches it too."
      zh-TW: "`ZeroDivisionError` 也是一種 `Exception`，所以會先被範圍大的那個捕捉。"
      zh-CN: "`ZeroDivisionError` 也是一种 `Exception`，所以会先被范围大的那个捕获。"
  explanation:
    en: Python tries the `except` blocks in order, and `Exception` matches nearly everything. Put the specific type first.
    zh-TW: Python 會依序比對 `except`，而 `Exception` 幾乎什麼都攔得到，所以具體的例外要寫在前面。
    zh-CN: Python 会按顺序匹配 `except`，而 `Exception` 几乎什么都能捕获，所以具体的异常要写在前面。

- key: propagate
  kind: predict
  difficulty: 4
  idea: finally
  code: |
    steps = []

    def load():
        try:
            return {}['name']
        finally:
            steps.append(1)

    try:
        load()
        steps.append(2)
    except KeyError:
        steps.append(3)
    print(steps)
  output: [1, 3]
  wrong: [1, 2]
  hints:
    - en: "`finally` runs on the way out, but does not catch the exception."
      zh-TW: "`finally` 會在離開前執行，但不會捕捉例外。"
      zh-CN: "`finally` 会在离开前执行，但不会捕获异常。"
    - en: The exception travels on to the caller, and interrupts its `try` block too.
      zh-TW: 例外會繼續傳到呼叫的地方，外面的 `try` 區塊也會被中斷。
      zh-CN: 异常会继续传到调用的地方，外面的 `try` 代码块也会被中断。
  explanation:
    en: "`finally` adds 1 as the `KeyError` leaves `load`. The error then skips the line that adds 2, and the caller's `except` adds 3."
    zh-TW: "`KeyError` 離開 `load` 時，`finally` 先加入 1。例外接著跳過加入 2 的那一行，由外面的 `except` 加入 3。"
    zh-CN: "`KeyError` 离开 `load` 时，`finally` 先加入 1。异常接着跳过加入 2 的那一行，由外面的 `except` 加入 3。"

- key: own-exception
  kind: write
  difficulty: 5
  idea: raising
  question:
    en: "Define an exception `TooShort` that is a kind of `ValueError`. Then write `check(password)`, which returns the password if it has at least 8 characters. Otherwise it raises `TooShort` with a message like `need 3 more`, the number being how many are missing. This code, which is already there, tests it:"
    zh-TW: 請定義繼承 `ValueError` 的例外 `TooShort`。再寫一個函式 `check(password)`：密碼至少有 8 個字元時回傳密碼，否則引發 `TooShort`，訊息的格式是 `need 3 more`，其中的數字是還缺幾個字元。測試時會使用下面這段已經寫好的程式：
    zh-CN: 请定义继承 `ValueError` 的异常 `TooShort`。再写一个函数 `check(password)`：密码至少有 8 个字符时返回密码，否则引发 `TooShort`，消息的格式是 `need 3 more`，其中的数字是还缺几个字符。测试时会使用下面这段已经写好的代码：
  code: &own-exception |
    def attempt(password):
        try:
            return check(password)
        except TooShort as error:
            return ('TooShort', str(error))
  setup: *own-exception
  cases:
    - call: attempt('hello')
      expect: ('TooShort', 'need 3 more')
    - call: attempt('12345678')
      expect: "'12345678'"
    - call: attempt('')
      expect: ('TooShort', 'need 8 more')
    - call: issubclass(TooShort, ValueError)
      expect: True
  solution: |
    class TooShort(ValueError):
        pass

    def check(password):
        if len(password) < 8:
            raise TooShort(f'need {8 - len(password)} more')
        return password
  wrong: |
    class TooShort(Exception):
        pass

    def check(password):
        if len(password) < 8:
            raise TooShort(f'need {8 - len(password)} more')
        return password
  hints:
    - en: "An exception is a class that inherits from another: `class Name(Parent):`. Its body can be just `pass`."
      zh-TW: 自訂例外就是繼承另一個例外的類別：`class 名稱(父類別):`，內容只寫 `pass` 就可以。
      zh-CN: 自定义异常就是继承另一个异常的类：`class 名称(父类):`，内容只写 `pass` 就可以。
    - en: The message is the argument that you give the exception when you raise it.
      zh-TW: 引發例外時傳給它的引數，就是它的訊息。
      zh-CN: 引发异常时传给它的参数，就是它的消息。
  explanation:
    en: "`class TooShort(ValueError)` makes a new kind of `ValueError`, and needs no more than `pass`. The text given when it is raised becomes its message."
    zh-TW: "`class TooShort(ValueError)` 定義了一種新的 `ValueError`，內容只要寫 `pass`。引發時傳入的文字就是它的訊息。"
    zh-CN: "`class TooShort(ValueError)` 定义了一种新的 `ValueError`，类体只需写 `pass`。引发时传入的文本就是它的消息。"

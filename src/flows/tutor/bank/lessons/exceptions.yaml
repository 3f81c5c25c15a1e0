# Model-written. `turnstate check-bank` runs every example.
- en: When something goes wrong, Python raises an exception, which stops the program unless you catch it. It then skips the rest of `try`, and runs the first `except` that names its type. `else` runs if nothing was raised, and `finally` runs in any case.
  zh-TW: 出問題時，Python 會引發例外；沒有攔截的話，程式就會停止。發生例外時會跳過 `try` 剩下的部分，執行第一個型別相符的 `except`。`else` 在沒有例外時執行，`finally` 則無論如何都會執行。
  zh-CN: 出问题时，Python 会引发异常；不捕获的话，程序就会停止。发生异常时会跳过 `try` 剩下的部分，运行第一个类型匹配的 `except`。`else` 在没有异常时运行，`finally` 则无论如何都会运行。

- code: |
    for text in ['4', 'four', '0']:
        try:
            print(8 // int(text))
        except ValueError:
            print('not a number')
        except ZeroDivisionError:
            print('zero')
  output: |
    2
    not a number
    zero

- en: '`raise` reports a problem of your own, such as `raise ValueError(''why'')`. A `class` line makes a new kind of exception, and `pass` means "do nothing".'
  zh-TW: 用 `raise` 可以自己引發例外，例如 `raise ValueError('why')`。用 `class` 可以定義新的例外種類，而 `pass` 表示「什麼都不做」。
  zh-CN: 用 `raise` 可以自己引发异常，比如 `raise ValueError('why')`。用 `class` 可以定义新的异常类型，而 `pass` 表示“什么都不做”。

- code: |
    class SoldOut(Exception):
        pass

    try:
        raise SoldOut('no tea left')
    except SoldOut as error:
        print(error)
  output: |
    no tea left

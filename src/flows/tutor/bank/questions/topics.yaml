# The built-in bank, in teaching order. Its lessons, questions and translations are model-written.
topics:
  - key: first-steps
    name: { en: first steps, zh-TW: 入門, zh-CN: 入门 }
    aliases: >
      print, input, print and input, input and output, beginner, intro, introduction, the basics, getting started,
      輸入輸出, 输入输出, 輸入與輸出, 输入和输出
    lesson: ../lessons/first-steps.yaml
    questions: first-steps.yaml

  - key: variables
    name: { en: variables, zh-TW: 變數, zh-CN: 变量 }
    aliases: var, assignment, data type, 變量, 变数, 賦值, 赋值, 資料型別, 資料型態, 数据类型
    lesson: ../lessons/variables.yaml
    questions: variables.yaml

  - key: numbers
    name: { en: numbers, zh-TW: 數字, zh-CN: 数字 }
    aliases: >
      int, integer, float, arithmetic, math, operator, 數值, 数值, 整數, 整数, 浮點數, 浮点数, 算術, 算术, 數學, 数学,
      四則運算, 四则运算, 運算子, 运算符
    lesson: ../lessons/numbers.yaml
    questions: numbers.yaml

  - key: strings
    name: { en: strings, zh-TW: 字串, zh-CN: 字符串 }
    aliases: str, text, f-string, string method, string formatting, 文字
    lesson: ../lessons/strings.yaml
    questions: strings.yaml

  - key: conditions
    name: { en: conditions, zh-TW: 條件判斷, zh-CN: 条件判断 }
    aliases: >
      conditional, if, else, elif, if else, if statement, branching, boolean, bool, 條件, 条件, 條件式, 條件語句, 条件语句,
      判斷, 判断, if 判斷, if 判断, 判斷式, 分支, 布林, 布林值, 布尔, 布尔值
    lesson: ../lessons/conditions.yaml
    questions: conditions.yaml

  - key: lists
    name: { en: lists, zh-TW: 串列, zh-CN: 列表 }
    aliases: array, list method, list slicing, python list, 清單, 陣列, 数组, 數組
    lesson: ../lessons/lists.yaml
    questions: lists.yaml

  - key: loops
    name: { en: loops, zh-TW: 迴圈, zh-CN: 循环 }
    aliases: >
      for, while, range, for loop, while loop, nested loop, looping, iteration, 循環, 回圈, for 迴圈, while 迴圈, for 循环,
      while 循环, 迭代
    lesson: ../lessons/loops.yaml
    questions: loops.yaml

  - key: tuples
    name: { en: tuples, zh-TW: 元組, zh-CN: 元组 }
    aliases: unpacking, tuple unpacking, 序對
    lesson: ../lessons/tuples.yaml
    questions: tuples.yaml

  - key: dictionaries
    name: { en: dictionaries, zh-TW: 字典, zh-CN: 字典 }
    aliases: dict, hash map, hashmap, key-value pair, 鍵值對, 键值对
    lesson: ../lessons/dictionaries.yaml
    questions: dictionaries.yaml

  - key: sets
    name: { en: sets, zh-TW: 集合, zh-CN: 集合 }
    aliases: set operation, python set, 交集, 聯集, 并集
    lesson: ../lessons/sets.yaml
    questions: sets.yaml

  - key: functions
    name: { en: functions, zh-TW: 函式, zh-CN: 函数 }
    aliases: def, func, return, parameter, return value, 函數, 參數, 参数
    lesson: ../lessons/functions.yaml
    questions: functions.yaml

  - key: comprehensions
    name: { en: comprehensions, zh-TW: 生成式, zh-CN: 推导式 }
    aliases: >
      list comprehension, list comp, dict comprehension, dictionary comprehension, set comprehension, 推導式, 解析式,
      串列生成式, 串列推導式, 串列推導, 串列解析, 串列綜合運算, 列表生成式, 列表推导式, 列表推导, 列表推導式, 列表解析, 列表解析式,
      字典生成式, 字典推导式, 字典推導式, 集合生成式, 集合推导式, 集合推導式
    lesson: ../lessons/comprehensions.yaml
    questions: comprehensions.yaml

  - key: exceptions
    name: { en: exceptions, zh-TW: 例外處理, zh-CN: 异常处理 }
    aliases: >
      error, error handling, exception handling, try, except, raise, try except, try catch, 例外, 異常, 异常, 異常處理,
      錯誤, 错误, 錯誤處理, 错误处理
    lesson: ../lessons/exceptions.yaml
    questions: exceptions.yaml

  - key: classes
    name: { en: classes, zh-TW: 類別, zh-CN: 类 }
    aliases: >
      object, oop, object-oriented, object-oriented programming, classes and objects, inheritance, python class, 類, 类别,
      物件, 对象, 物件導向, 面向对象, 面向對象, 类和对象, 类与对象, 類別與物件, 繼承, 继承
    lesson: ../lessons/classes.yaml
    questions: classes.yaml

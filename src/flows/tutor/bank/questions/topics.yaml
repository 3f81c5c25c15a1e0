# The built-in bank, in teaching order. Its questions, hints and translations are model-written.
topics:
  - key: lists
    name: { en: lists, zh-TW: 串列, zh-CN: 列表 }
    aliases: array, list method, list slicing, python list, 清單, 陣列, 数组, 數組
    questions: lists.yaml

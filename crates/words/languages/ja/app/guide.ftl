### The frame of every guide.

guide-got-it = わかった
guide-list = ガイド
guide-unknown = このアドレスにガイドはありません。

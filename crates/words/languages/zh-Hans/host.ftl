### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = 只有 chesshall 在本机打开的浏览器才能这样做。请在那台电脑上重新打开 chesshall。
host-or-admin-only = 此操作仅限馆主或管理员。
host-run-by-settings = 本棋馆是用 `chesshall serve` 启动的，由其设置控制。
host-name-of-member = { $name } 已经是会员。请输入该账号的密码，或换一个名字。
host-not-stored = 此设置在棋馆关闭前有效，但未能保存：{ $cause }
host-no-file-manager = 这台电脑无法显示该文件夹。
host-room-closed = 只有这台电脑能访问棋馆。要让其他人加入，请在馆主页面按“向现场开放”。
host-network-gone = 这台电脑已不在该网络上。
host-not-opened = 无法在该网络上开放棋馆：{ $cause }
host-drive-gone = 找不到该磁盘，请重新插入。
host-no-room = 无法把文件复制到棋馆的磁盘：{ $cause }
host-no-backup = 这个文件不是棋馆可用的备份：{ $cause }
host-backup-gone = 该备份已不可用，请重新选择。

host-mail-server-unusable = 邮件服务器的名称形如 smtp.example.org，前后不要加其他内容。
host-mail-address-unusable = “{ $address }”不是形如 club@example.org 的邮箱地址。
host-mail-password-needed = 请输入该账号的密码。
host-mail-no-account = 尚未设置邮箱账号。
host-mail-unreachable = 无法连接邮件服务器。请检查名称和端口，并确认这台电脑能上网。（{ $cause }）
host-mail-login-refused = 邮件服务器拒绝了用户名或密码。许多邮箱在这里需要“授权码”或“应用专用密码”，可在账号的安全设置中生成。（{ $cause }）
host-mail-letter-refused = 邮件服务器拒绝了这封邮件。请确认发件人是该账号自己的地址。（{ $cause }）
host-mail-test-subject = 来自 chesshall 的测试邮件
host-mail-test-text = 你的棋馆可以发送邮件了。留下邮箱的棋手现在可以收到台次通知。

host-window =
    棋馆已在浏览器中打开。如果没有看到，请访问
    { $link }

    所有数据保存在 { $file }
    下棋期间请不要关闭此窗口，关闭后棋馆会停止。
host-no-browser = chesshall 无法打开浏览器。请自行打开浏览器并访问 { $link }

host-start-no-port = 棋馆没有启动，因为这台电脑不允许它使用网络：{ $cause }
host-start-engine = 棋馆没有启动，因为设置中的分析引擎无法使用：{ $cause }
host-start-newer = 本棋馆上次是用更新版本的 chesshall 打开的，这个旧版本无法读取，未作任何改动。请打开新版本，或重新下载。棋馆位于 { $file }
host-start-in-use = 棋馆已在运行，但没有响应。请关闭它的窗口或重启电脑，再打开 chesshall。
host-start-unusable = 棋馆没有启动，因为无法使用 { $file }：{ $cause }
host-start-damaged = 棋馆没有启动，因为无法使用 { $file }：{ $cause }。要使用你自己的备份，请把该文件移走，重新打开 chesshall，再到馆主页面恢复备份。
host-start-lost = 棋馆没有启动，因为找不到它的文件 { $file }。要新建一个空棋馆，请把文件夹 { $folder } 移走，再打开 chesshall。
host-start-offer = 棋馆有一份自动备份，最后改动于 { $time }，含 { $events } 场比赛、{ $games } 盘对局和 { $members } 名会员。
host-start-not-restored = 备份未能恢复：{ $cause }
host-start-restore = 从该备份继续
host-start-close = 关闭
host-start-keys = 按回车键关闭此窗口。
host-start-keys-offer = 要从该备份继续，请输入 1 并按回车键。要关闭此窗口，直接按回车键。
host-not-a-backup = 这个文件不是棋馆的备份，或者已经损坏。备份文件名以“.db”结尾。

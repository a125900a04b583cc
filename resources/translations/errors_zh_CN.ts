<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码至少需要 {count} 个数字或字母。</translation>
    </message>
    <message>
        <source>A class holds at most {most} pupils.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一个班级最多有 {most} 名学生。</translation>
    </message>
    <message>
        <source>A list needs between 1 and {most} words or sentences.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>列表需要有 1 到 {most} 个单词或句子。</translation>
    </message>
    <message>
        <source>A model recording can be at most {seconds} seconds long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>示范录音最长 {seconds} 秒。</translation>
    </message>
    <message>
        <source>A name needs between 1 and {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名字需要有 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A rank is a whole number from 1 to 5, not {rank}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星级须是 1 到 5 的整数，不能是 {rank}。</translation>
    </message>
    <message>
        <source>A take that could not be judged is not kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法评分的录音不会保存。</translation>
    </message>
    <message>
        <source>After ~, the phones need a place for each word, with | between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在 ~ 之后，每个单词都要有一个位置，中间用 | 隔开。</translation>
    </message>
    <message>
        <source>Cannot read the calibration {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法读取评分标准 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write a table as {name}. End the name with .xlsx, .csv or .tsv.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法把表格保存为 {name}。文件名须以 .xlsx、.csv 或 .tsv 结尾。</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请至少选择一名学生。</translation>
    </message>
    <message>
        <source>Could not make the class folder in {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法在 {path} 中创建班级文件夹：{reason}。</translation>
    </message>
    <message>
        <source>Could not read {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Could not use the class folder: {reason}. The work is safe on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法使用班级文件夹：{reason}。练习记录仍保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法保存 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}. It may be read-only, or open in another program.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法保存 {path}：{cause}。它可能是只读的，或已在其他程序中打开。</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请给班级起个名字。</translation>
    </message>
    <message>
        <source>Give the list a title.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请给列表起个名字。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, then try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有找到麦克风。请插上后再试。</translation>
    </message>
    <message>
        <source>One of the words in the phones is empty: put a single | between words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>有一个单词没有音标：单词之间只放一个 |。</translation>
    </message>
    <message>
        <source>Only two different takes of the same word can be compared.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只能比较同一个单词的两次不同录音。</translation>
    </message>
    <message>
        <source>Only your own takes can be sent to the teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只能把你自己的录音发给老师。</translation>
    </message>
    <message>
        <source>Row {row} does not fit in a spreadsheet. Save it as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>电子表格放不下第 {row} 行。请保存为 CSV。</translation>
    </message>
    <message>
        <source>Sound cannot be played. Plug in headphones or speakers.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法播放声音。请插上耳机或音箱。</translation>
    </message>
    <message>
        <source>That is not the recovery code of this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是本班的恢复码。</translation>
    </message>
    <message>
        <source>The calibration needs the feature “{name}”, which this model does not measure.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>此评分标准需要特征“{name}”，但此模型不测量该特征。</translation>
    </message>
    <message>
        <source>The computer&apos;s sound system would not start: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>电脑的声音系统无法启动：{reason}</translation>
    </message>
    <message>
        <source>The downloaded voice is not the expected file. Try again, or add one from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下载的语音文件不对。请再试一次，或从文件夹添加。</translation>
    </message>
    <message>
        <source>The microphone stopped. Plug it back in, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风停止了工作。请重新插上，或选择另一个。</translation>
    </message>
    <message>
        <source>The microphone “{name}” would not start. Close other programs that use it, allow it in the computer&apos;s privacy settings, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风“{name}”无法启动。请关闭正在使用它的其他程序，在电脑的隐私设置中允许使用，或选择另一个。</translation>
    </message>
    <message>
        <source>The model in {folder} is incomplete or damaged ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} 中的模型不完整或已损坏（{reason}）。</translation>
    </message>
    <message>
        <source>The sound library PortAudio is missing. Install it with “{command}”, then start the tutor again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>缺少声音库 PortAudio。请用“{command}”安装，然后重新启动本程序。</translation>
    </message>
    <message>
        <source>The stored measurements of an attempt are damaged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>某次练习保存的测量数据已损坏。</translation>
    </message>
    <message>
        <source>The teacher has not put the folder of this class in {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>老师没有把本班的文件夹放在 {path}。</translation>
    </message>
    <message>
        <source>The teacher&apos;s computer has not yet written to {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>老师的电脑还没有向 {path} 写入内容。</translation>
    </message>
    <message>
        <source>The text is too long to say in five minutes: the most is {words} words or {sounds} sounds.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文本太长，5 分钟内说不完：最多 {words} 个单词或 {sounds} 个音。</translation>
    </message>
    <message>
        <source>The voice cannot say “{phone}”, which is not an ARPAbet phone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>语音无法读出“{phone}”，它不是 ARPAbet 音标。</translation>
    </message>
    <message>
        <source>The voice could not be downloaded ({reason}). Check the connection, or add a voice from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法下载语音（{reason}）。请检查网络连接，或从文件夹添加。</translation>
    </message>
    <message>
        <source>The voice could not be saved in {folder}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法把语音保存到 {folder}：{reason}。</translation>
    </message>
    <message>
        <source>The voice needs {name} in {folder}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个语音需要 {folder} 中有 {name}。</translation>
    </message>
    <message>
        <source>There are no built-in words for the sound /{sound}/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有练习 /{sound}/ 这个音的内置单词。</translation>
    </message>
    <message>
        <source>There are no picture codes yet. Your teacher must update the tutor and share the class again.</source>
        <translation>还没有图片密码。需要老师更新程序并重新分享班级。</translation>
    </message>
    <message>
        <source>There are no sounds between the slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>两条斜线之间没有音标。</translation>
    </message>
    <message>
        <source>There is no Piper voice in {folder}. A voice is an .onnx file and its .onnx.json file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} 中没有 Piper 语音。一个语音包括一个 .onnx 文件和对应的 .onnx.json 文件。</translation>
    </message>
    <message>
        <source>There is no backup of {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 没有备份。</translation>
    </message>
    <message>
        <source>There is no class file at {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>找不到班级文件 {path}。</translation>
    </message>
    <message>
        <source>There is no class folder in {path}. Its name starts with “{prefix}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 中没有班级文件夹。它的名字以“{prefix}”开头。</translation>
    </message>
    <message>
        <source>There is no encoding called &apos;{encoding}&apos;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有名为“{encoding}”的编码。</translation>
    </message>
    <message>
        <source>There is no engine called “{engine}”. The engines are classic and neural.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有名为“{engine}”的引擎。可用的引擎是 classic 和 neural。</translation>
    </message>
    <message>
        <source>There is no file &quot;{path}&quot;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>找不到文件“{path}”。</translation>
    </message>
    <message>
        <source>There is no folder {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>找不到文件夹 {path}。</translation>
    </message>
    <message>
        <source>There is no pupil called “{name}” in this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>本班没有叫“{name}”的学生。</translation>
    </message>
    <message>
        <source>There is nothing for the voice to say.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有可朗读的内容。</translation>
    </message>
    <message>
        <source>There is nothing to say: the text has no words in it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有可说的内容：文本里没有英语单词。</translation>
    </message>
    <message>
        <source>There is nothing to say: the text is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有可说的内容：文本是空的。</translation>
    </message>
    <message>
        <source>There is nothing to undo: the class uses the calibration that came with the tutor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有可撤销的内容：本班使用的是程序自带的评分标准。</translation>
    </message>
    <message>
        <source>These takes were scored by different models: {models}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这些录音是由不同的模型评分的：{models}。</translation>
    </message>
    <message>
        <source>This attempt came in a bundle that was tampered with, and cannot be moved.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这次录音来自被改动过的数据包，无法移动。</translation>
    </message>
    <message>
        <source>This attempt is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这次录音已不在班级中。</translation>
    </message>
    <message>
        <source>This attempt was stored by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这次练习是用更新版本的程序保存的。请更新本程序。</translation>
    </message>
    <message>
        <source>This attempt&apos;s recording has not reached this computer yet. Collect it first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这次录音还没有传到这台电脑。请先收取。</translation>
    </message>
    <message>
        <source>This bundle holds pupils&apos; work. To join a class, open the teacher&apos;s bundle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个文件里是学生的作业。要加入班级，请打开老师给的文件。</translation>
    </message>
    <message>
        <source>This calibration was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>此评分标准是用更新版本的程序创建的。请更新本程序。</translation>
    </message>
    <message>
        <source>This calibration was made for the model “{its}” and cannot be used with “{model}”. Calibrate again with this model, or use the one that comes with it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>此评分标准是为模型“{its}”制定的，不能用于“{model}”。请用此模型重新校准，或使用它自带的评分标准。</translation>
    </message>
    <message>
        <source>This cannot be saved: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法保存：{reason}。</translation>
    </message>
    <message>
        <source>This computer has just become the teacher&apos;s. Try again.</source>
        <translation>这台电脑刚刚成为老师的电脑。请再试一次。</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. Only the teacher&apos;s computer can do that.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这是班级的学生副本。只有老师的电脑才能这样做。</translation>
    </message>
    <message>
        <source>This is not a calibration: it has no {key}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是评分标准：缺少 {key}。</translation>
    </message>
    <message>
        <source>This is not a calibration: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是评分标准：{reason}。</translation>
    </message>
    <message>
        <source>This lesson is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这一课已不在班级中。</translation>
    </message>
    <message>
        <source>This pupil is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这名学生已不在班级中。</translation>
    </message>
    <message>
        <source>This work is no longer set.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这项作业已取消。</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait {seconds} seconds and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码输错的次数太多。请等 {seconds} 秒再试。</translation>
    </message>
    <message>
        <source>Too many wrong tries. Wait {seconds} seconds, or ask your teacher.</source>
        <translation>错的次数太多了。请等 {seconds} 秒，或者问问老师。</translation>
    </message>
    <message>
        <source>Type the word as it sounds, such as “shuh VAWN”, or in IPA between slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请按英语读音拼写，例如“shuh VAWN”，或在两条斜线之间输入国际音标。</translation>
    </message>
    <message>
        <source>ffmpeg could not be run on {name}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法用 ffmpeg 处理 {name}：{reason}</translation>
    </message>
    <message>
        <source>{folder} is not a model: it has no readable {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} 不是模型：其中没有可读取的 {name}。</translation>
    </message>
    <message>
        <source>{name} cannot be opened. Keep it on this computer, in a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法打开 {name}。请把它放在这台电脑上可以写入的文件夹里。</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法打开 {name}：{reason}。</translation>
    </message>
    <message>
        <source>{name} cannot be read or written. The disk may be full, faulty or unplugged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法读取或保存 {name}。磁盘可能已满、损坏或被拔出。</translation>
    </message>
    <message>
        <source>{name} cannot grow, because the disk is full. Free some space and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>磁盘已满，无法继续写入 {name}。请腾出空间后再试。</translation>
    </message>
    <message>
        <source>{name} does not hold a Piper voice&apos;s settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是 Piper 语音的设置文件。</translation>
    </message>
    <message>
        <source>{name} has bytes in it that are not text. Save it as xlsx, ods, CSV or plain text.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 含有非文本内容。请保存为 xlsx、ods、CSV 或纯文本。</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 超过了 {most} 行。请把它拆分开。</translation>
    </message>
    <message>
        <source>{name} has no English words in it. Put one word or sentence on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 中没有英语单词。请每行写一个单词或句子。</translation>
    </message>
    <message>
        <source>{name} has no class called “{wanted}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 中没有名为“{wanted}”的班级。</translation>
    </message>
    <message>
        <source>{name} has no column called {column}. It needs a header row with {required}; line {line} has {found}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 中没有名为 {column} 的列。标题行须包含 {required}；第 {line} 行是 {found}。</translation>
    </message>
    <message>
        <source>{name} has no names in it. Put one pupil on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 中没有姓名。请每行写一名学生。</translation>
    </message>
    <message>
        <source>{name} has nothing in column {letter}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 的 {letter} 列没有内容。</translation>
    </message>
    <message>
        <source>{name} has {count} names, and a class holds at most {most}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 中有 {count} 个姓名，而一个班级最多 {most} 人。</translation>
    </message>
    <message>
        <source>{name} has {rate} samples a second, too few to hold speech.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 每秒只有 {rate} 个采样，不足以记录语音。</translation>
    </message>
    <message>
        <source>{name} holds a path that does not belong in a bundle: {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 含有不该出现在数据包里的路径：{path}。</translation>
    </message>
    <message>
        <source>{name} holds no sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 里没有声音。</translation>
    </message>
    <message>
        <source>{name} is a backup of another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是另一个班级“{its_class}”的备份。</translation>
    </message>
    <message>
        <source>{name} is a folder, not a recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是文件夹，不是录音。</translation>
    </message>
    <message>
        <source>{name} is a pupil&apos;s bundle, but would change what only the teacher may: {kind}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是学生的数据包，却要更改只有老师才能更改的内容：{kind}。</translation>
    </message>
    <message>
        <source>{name} is busy in another copy of the tutor. Try again in a moment.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 正被本程序的另一个窗口使用。请稍后再试。</translation>
    </message>
    <message>
        <source>{name} is damaged or is not a bundle{detail}. Ask for it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 已损坏或不是班级数据包{detail}。请重新索取。</translation>
    </message>
    <message>
        <source>{name} is damaged or was not copied in full.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 已损坏或没有复制完整。</translation>
    </message>
    <message>
        <source>{name} is damaged, has a password, or is not a spreadsheet. Save it again as xlsx, ods or CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 已损坏、设有密码或不是电子表格。请重新保存为 xlsx、ods 或 CSV。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is still arriving. It will be read again.</source>
        <translation>{name} 已损坏，或仍在传输中。稍后会重新读取。</translation>
    </message>
    <message>
        <source>{name} is damaged. Restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 已损坏。请从备份恢复。</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是空文件。</translation>
    </message>
    <message>
        <source>{name} is from another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 属于另一个班级“{its_class}”。</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 超过了 {most} MB。请把它拆分开。</translation>
    </message>
    <message>
        <source>{name} is longer than {minutes:.2g} minutes, the most that the tutor takes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 超过了 {minutes:.2g} 分钟的上限。</translation>
    </message>
    <message>
        <source>{name} is not a Piper voice, or was not copied whole.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是 Piper 语音，或没有复制完整。</translation>
    </message>
    <message>
        <source>{name} is not a class file, or is damaged. If it was one, restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是班级文件，或已损坏。如果它原来是班级文件，请从备份恢复。</translation>
    </message>
    <message>
        <source>{name} is not a recording. Use a WAV, FLAC, MP3, Ogg, m4a or webm file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是录音。请使用 WAV、FLAC、MP3、Ogg、m4a 或 webm 文件。</translation>
    </message>
    <message>
        <source>{name} is not a table: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是表格：{reason}。</translation>
    </message>
    <message>
        <source>{name} is not an English voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是英语语音。</translation>
    </message>
    <message>
        <source>{name} is not audio.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是音频。</translation>
    </message>
    <message>
        <source>{name} is not text in {encoding}. Save it as xlsx or as CSV UTF-8.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 不是 {encoding} 编码的文本。请保存为 xlsx 或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>{name} is read-only. Copy it to a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是只读的。请把它复制到可以写入的文件夹。</translation>
    </message>
    <message>
        <source>{name} is too large: a bundle holds at most {megabytes} MB and {events} events.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 太大：一个数据包最多 {megabytes} MB、{events} 条记录。</translation>
    </message>
    <message>
        <source>{name} is too long. Import at most {most} words at a time.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 太长了。每次最多导入 {most} 个单词。</translation>
    </message>
    <message>
        <source>{name} needs the free program ffmpeg. Install it with `{command}`, or save the recording as WAV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开 {name} 需要免费程序 ffmpeg。请用“{command}”安装，或把录音存为 WAV。</translation>
    </message>
    <message>
        <source>{name} spans more than {most} cells. Split it, or delete cells far from the rest.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 的范围超过了 {most} 个单元格。请把它拆分开，或删除远离其他内容的单元格。</translation>
    </message>
    <message>
        <source>{name} unpacks to more than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 解压后超过 {most} MB。请把它拆分开。</translation>
    </message>
    <message>
        <source>{name} was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 是用更新版本的程序创建的。请更新本程序。</translation>
    </message>
    <message>
        <source>{name} was not signed by the teacher of this class, or was changed afterwards.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 没有本班老师的签名，或在签名后被改动过。</translation>
    </message>
    <message>
        <source>{name}, line {line}: a rank is a whole number from 1 to 5, not “{rank}”. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 第 {line} 行：星级须是 1 到 5 的整数，不能是“{rank}”。未导入任何评分。</translation>
    </message>
    <message>
        <source>{name}, line {line}: there is no attempt “{attempt}” in this class. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 第 {line} 行：本班没有练习记录“{attempt}”。未导入任何评分。</translation>
    </message>
    <message>
        <source>{name}, line {line}: two columns are called &apos;{column}&apos;. Rename one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 第 {line} 行：有两列都叫“{column}”。请给其中一列改名。</translation>
    </message>
    <message>
        <source>{name}, sheet “{sheet}”, row {row}: a number is too large for the date or time that it is formatted as. Format it as a number, or save the sheet as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}，工作表“{sheet}”第 {row} 行：有个数字太大，不能用日期或时间格式。请改为数值格式，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>{name}: {fault} No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}：{fault} 未导入任何评分。</translation>
    </message>
    <message>
        <source>{path} already exists. Choose another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 已存在。请换一个名字。</translation>
    </message>
    <message>
        <source>{path} holds several classes. Choose one of these folders: {named}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 中有多个班级。请从这些文件夹中选一个：{named}。</translation>
    </message>
    <message>
        <source>{path} is a class file. Give the bundle another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 是班级文件。请给数据包换一个名字。</translation>
    </message>
    <message>
        <source>{path} is not a calibration: it is not JSON ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} 不是评分标准：它不是 JSON（{reason}）。</translation>
    </message>
    <message>
        <source>{path}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path}：{reason}</translation>
    </message>
    <message>
        <source>“{name}” could be any of {labels}. Write which.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{name}”可能是 {labels} 中的任何一个。请写明是哪一个。</translation>
    </message>
    <message>
        <source>“{phone}” is not an ARPAbet phone. Phones look like this: TH IH1 NG K.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{phone}”不是 ARPAbet 音标。写法如：TH IH1 NG K。</translation>
    </message>
    <message>
        <source>“{start}…” is too long to be a word: the most is {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{start}…”太长，不像一个单词：最多 {most} 个字母。</translation>
    </message>
    <message>
        <source>“{symbol}” is not the IPA symbol of an English sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{symbol}”不是英语的国际音标符号。</translation>
    </message>
    <message>
        <source>“{word}” cannot be said: it has no vowel. Check its spelling.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”没有元音，无法读出。请检查拼写。</translation>
    </message>
    <message>
        <source>“{word}” is not in this model&apos;s lexicon.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个模型的词典里没有“{word}”。</translation>
    </message>
    <message>
        <source>“{word}” is not written in English letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”不是用英文字母写的。</translation>
    </message>
</context>
</TS>

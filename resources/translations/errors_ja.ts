<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN には数字か文字が{count}個以上必要です。</translation>
    </message>
    <message>
        <source>A class holds at most {most} pupils.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1つのクラスに入れる生徒は{most}人までです。</translation>
    </message>
    <message>
        <source>A list needs between 1 and {most} words or sentences.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>リストには単語か文を1～{most}個入れてください。</translation>
    </message>
    <message>
        <source>A model recording can be at most {seconds} seconds long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本の録音は{seconds}秒までです。</translation>
    </message>
    <message>
        <source>A name needs between 1 and {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前は1～{most}文字にしてください。</translation>
    </message>
    <message>
        <source>A rank is a whole number from 1 to 5, not {rank}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星の数は 1〜5 の整数です。{rank} は使えません。</translation>
    </message>
    <message>
        <source>A take that could not be judged is not kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>判定できなかった録音は保存されません。</translation>
    </message>
    <message>
        <source>After ~, the phones need a place for each word, with | between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>~ のあとは単語ごとに場所を作り、| で区切ってください。</translation>
    </message>
    <message>
        <source>Cannot read the calibration {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点基準 {path} を読めませんでした（{reason}）。</translation>
    </message>
    <message>
        <source>Cannot write a table as {name}. End the name with .xlsx, .csv or .tsv.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表を {name} として保存できません。名前の最後を .xlsx、.csv、.tsv のどれかにしてください。</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒を1人以上選んでください。</translation>
    </message>
    <message>
        <source>Could not make the class folder in {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} にクラスのフォルダーを作れませんでした（{reason}）。</translation>
    </message>
    <message>
        <source>Could not read {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} を読めませんでした（{reason}）。</translation>
    </message>
    <message>
        <source>Could not use the class folder: {reason}. The work is safe on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのフォルダーを使えませんでした（{reason}）。練習の記録はこのパソコンに残っています。</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} を保存できませんでした（{cause}）。</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}. It may be read-only, or open in another program.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} を保存できませんでした（{cause}）。読み取り専用か、ほかのアプリで開いているかもしれません。</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスに名前をつけてください。</translation>
    </message>
    <message>
        <source>Give the list a title.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>リストに名前をつけてください。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, then try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクが見つかりません。つないでから、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>One of the words in the phones is empty: put a single | between words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音のない単語があります。単語の間の | は1つだけにしてください。</translation>
    </message>
    <message>
        <source>Only two different takes of the same word can be compared.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>くらべられるのは、同じ単語の別々の録音2つだけです。</translation>
    </message>
    <message>
        <source>Only your own takes can be sent to the teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生に送れるのは自分の録音だけです。</translation>
    </message>
    <message>
        <source>Row {row} does not fit in a spreadsheet. Save it as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{row} 行目がスプレッドシートに収まりません。CSV で保存してください。</translation>
    </message>
    <message>
        <source>Sound cannot be played. Plug in headphones or speakers.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音を再生できません。ヘッドホンかスピーカーをつないでください。</translation>
    </message>
    <message>
        <source>That is not the recovery code of this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このクラスの復旧コードではありません。</translation>
    </message>
    <message>
        <source>The calibration needs the feature “{name}”, which this model does not measure.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この採点基準には特徴量「{name}」が必要ですが、このモデルでは測定できません。</translation>
    </message>
    <message>
        <source>The computer&apos;s sound system would not start: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>パソコンのサウンドシステムを開始できません: {reason}</translation>
    </message>
    <message>
        <source>The downloaded voice is not the expected file. Try again, or add one from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ダウンロードした声のファイルが正しくありません。もう一度ためすか、フォルダーから追加してください。</translation>
    </message>
    <message>
        <source>The microphone stopped. Plug it back in, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクが止まりました。つなぎ直すか、ほかのマイクを選んでください。</translation>
    </message>
    <message>
        <source>The microphone “{name}” would not start. Close other programs that use it, allow it in the computer&apos;s privacy settings, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイク「{name}」を開始できません。マイクを使っているほかのアプリを閉じるか、パソコンのプライバシー設定で許可するか、ほかのマイクを選んでください。</translation>
    </message>
    <message>
        <source>The model in {folder} is incomplete or damaged ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} のモデルは不完全か、壊れています（{reason}）。</translation>
    </message>
    <message>
        <source>The sound library PortAudio is missing. Install it with “{command}”, then start the tutor again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>サウンドライブラリ PortAudio がありません。「{command}」でインストールして、アプリを起動し直してください。</translation>
    </message>
    <message>
        <source>The stored measurements of an attempt are damaged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存されている録音の測定データが壊れています。</translation>
    </message>
    <message>
        <source>The teacher has not put the folder of this class in {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生はこのクラスのフォルダーを {path} に置いていません。</translation>
    </message>
    <message>
        <source>The teacher&apos;s computer has not yet written to {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生のパソコンは、まだ {path} に何も保存していません。</translation>
    </message>
    <message>
        <source>The text is too long to say in five minutes: the most is {words} words or {sounds} sounds.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>長すぎて5分では言えません。単語は{words}個、音は{sounds}個までです。</translation>
    </message>
    <message>
        <source>The voice cannot say “{phone}”, which is not an ARPAbet phone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{phone}」は ARPAbet の記号ではないので、読み上げられません。</translation>
    </message>
    <message>
        <source>The voice could not be downloaded ({reason}). Check the connection, or add a voice from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声をダウンロードできませんでした（{reason}）。接続をたしかめるか、フォルダーから追加してください。</translation>
    </message>
    <message>
        <source>The voice could not be saved in {folder}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声を {folder} に保存できませんでした（{reason}）。</translation>
    </message>
    <message>
        <source>The voice needs {name} in {folder}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この声を使うには、{folder} に {name} が必要です。</translation>
    </message>
    <message>
        <source>There are no built-in words for the sound /{sound}/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>/{sound}/ の音を練習する単語は入っていません。</translation>
    </message>
    <message>
        <source>There are no picture codes yet. Your teacher must update the tutor and share the class again.</source>
        <translation>絵の合言葉がまだありません。先生がアプリを更新して、クラスをもう一度共有する必要があります。</translation>
    </message>
    <message>
        <source>There are no sounds between the slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スラッシュの間に音がありません。</translation>
    </message>
    <message>
        <source>There is no Piper voice in {folder}. A voice is an .onnx file and its .onnx.json file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} に Piper の声がありません。声は .onnx ファイルと .onnx.json ファイルの組です。</translation>
    </message>
    <message>
        <source>There is no backup of {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} のバックアップはありません。</translation>
    </message>
    <message>
        <source>There is no class file at {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのファイル {path} が見つかりません。</translation>
    </message>
    <message>
        <source>There is no class folder in {path}. Its name starts with “{prefix}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} にクラスのフォルダーがありません。名前が「{prefix}」で始まるフォルダーです。</translation>
    </message>
    <message>
        <source>There is no encoding called &apos;{encoding}&apos;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{encoding}」という文字コードはありません。</translation>
    </message>
    <message>
        <source>There is no engine called “{engine}”. The engines are classic and neural.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{engine}」というエンジンはありません。エンジンは classic と neural です。</translation>
    </message>
    <message>
        <source>There is no file &quot;{path}&quot;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ファイル「{path}」が見つかりません。</translation>
    </message>
    <message>
        <source>There is no folder {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フォルダー {path} が見つかりません。</translation>
    </message>
    <message>
        <source>There is no pupil called “{name}” in this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このクラスに「{name}」という生徒はいません。</translation>
    </message>
    <message>
        <source>There is nothing for the voice to say.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み上げるものがありません。</translation>
    </message>
    <message>
        <source>There is nothing to say: the text has no words in it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>英語の単語が入っていないので、練習できません。</translation>
    </message>
    <message>
        <source>There is nothing to say: the text is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>何も入力されていないので、練習できません。</translation>
    </message>
    <message>
        <source>There is nothing to undo: the class uses the calibration that came with the tutor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>元にもどすものはありません。このクラスはアプリに付属の採点基準を使っています。</translation>
    </message>
    <message>
        <source>These takes were scored by different models: {models}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これらの録音は別々のモデルで採点されています：{models}。</translation>
    </message>
    <message>
        <source>This attempt came in a bundle that was tampered with, and cannot be moved.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音は書きかえられたファイルで届いたため、移動できません。</translation>
    </message>
    <message>
        <source>This attempt is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音はもうクラスにありません。</translation>
    </message>
    <message>
        <source>This attempt was stored by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この記録は新しいバージョンで保存されています。アプリを更新してください。</translation>
    </message>
    <message>
        <source>This attempt&apos;s recording has not reached this computer yet. Collect it first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音はまだこのパソコンに届いていません。先に回収してください。</translation>
    </message>
    <message>
        <source>This bundle holds pupils&apos; work. To join a class, open the teacher&apos;s bundle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは生徒の練習記録のファイルです。クラスに入るには、先生のファイルを開いてください。</translation>
    </message>
    <message>
        <source>This calibration was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この採点基準は新しいバージョンで作られています。アプリを更新してください。</translation>
    </message>
    <message>
        <source>This calibration was made for the model “{its}” and cannot be used with “{model}”. Calibrate again with this model, or use the one that comes with it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この採点基準はモデル「{its}」用で、「{model}」では使えません。このモデルで作り直すか、付属の採点基準を使ってください。</translation>
    </message>
    <message>
        <source>This cannot be saved: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存できません（{reason}）。</translation>
    </message>
    <message>
        <source>This computer has just become the teacher&apos;s. Try again.</source>
        <translation>このコンピューターは先生用になったところです。もう一度お試しください。</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. Only the teacher&apos;s computer can do that.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは生徒用のコピーです。その操作は先生のパソコンでしかできません。</translation>
    </message>
    <message>
        <source>This is not a calibration: it has no {key}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは採点基準ではありません。{key} がありません。</translation>
    </message>
    <message>
        <source>This is not a calibration: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは採点基準ではありません（{reason}）。</translation>
    </message>
    <message>
        <source>This lesson is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このレッスンはもうクラスにありません。</translation>
    </message>
    <message>
        <source>This pupil is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この生徒はもうクラスにいません。</translation>
    </message>
    <message>
        <source>This work is no longer set.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この課題は取り消されました。</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait {seconds} seconds and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN のまちがいが多すぎます。{seconds}秒待ってから、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>Too many wrong tries. Wait {seconds} seconds, or ask your teacher.</source>
        <translation>まちがいが多すぎます。{seconds} 秒待つか、先生に聞いてください。</translation>
    </message>
    <message>
        <source>Type the word as it sounds, such as “shuh VAWN”, or in IPA between slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「shuh VAWN」のように聞こえるとおりに書くか、スラッシュの間に発音記号を書いてください。</translation>
    </message>
    <message>
        <source>ffmpeg could not be run on {name}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ffmpeg で {name} を処理できませんでした: {reason}</translation>
    </message>
    <message>
        <source>{folder} is not a model: it has no readable {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} はモデルではありません。読み取れる {name} がありません。</translation>
    </message>
    <message>
        <source>{name} cannot be opened. Keep it on this computer, in a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を開けません。このパソコンの、書きこみできるフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を開けません（{reason}）。</translation>
    </message>
    <message>
        <source>{name} cannot be read or written. The disk may be full, faulty or unplugged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を読み書きできません。ディスクがいっぱいか、故障しているか、外れているかもしれません。</translation>
    </message>
    <message>
        <source>{name} cannot grow, because the disk is full. Free some space and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ディスクがいっぱいで、{name} に保存できません。空きを作ってから、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>{name} does not hold a Piper voice&apos;s settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は Piper の声の設定ファイルではありません。</translation>
    </message>
    <message>
        <source>{name} has bytes in it that are not text. Save it as xlsx, ods, CSV or plain text.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} にはテキストでないデータが含まれています。xlsx、ods、CSV、またはテキストで保存してください。</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は {most} 行を超えています。分割してください。</translation>
    </message>
    <message>
        <source>{name} has no English words in it. Put one word or sentence on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} に英単語がありません。1行に単語か文を1つずつ入力してください。</translation>
    </message>
    <message>
        <source>{name} has no class called “{wanted}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} に「{wanted}」というクラスはありません。</translation>
    </message>
    <message>
        <source>{name} has no column called {column}. It needs a header row with {required}; line {line} has {found}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} に {column} という列がありません。見出し行には {required} が必要ですが、{line} 行目は {found} です。</translation>
    </message>
    <message>
        <source>{name} has no names in it. Put one pupil on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} に名前がありません。1行に生徒を1人ずつ入力してください。</translation>
    </message>
    <message>
        <source>{name} has nothing in column {letter}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} の {letter} 列には何もありません。</translation>
    </message>
    <message>
        <source>{name} has {count} names, and a class holds at most {most}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} には {count} 人の名前がありますが、1クラスは {most} 人までです。</translation>
    </message>
    <message>
        <source>{name} has {rate} samples a second, too few to hold speech.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は1秒あたり{rate}サンプルしかなく、声の録音には足りません。</translation>
    </message>
    <message>
        <source>{name} holds a path that does not belong in a bundle: {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} に、入っているはずのないパスがあります: {path}</translation>
    </message>
    <message>
        <source>{name} holds no sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} には音が入っていません。</translation>
    </message>
    <message>
        <source>{name} is a backup of another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は別のクラス「{its_class}」のバックアップです。</translation>
    </message>
    <message>
        <source>{name} is a folder, not a recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} はフォルダーです。録音ではありません。</translation>
    </message>
    <message>
        <source>{name} is a pupil&apos;s bundle, but would change what only the teacher may: {kind}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は生徒のファイルですが、先生しか変えられないものを変えようとしています: {kind}</translation>
    </message>
    <message>
        <source>{name} is busy in another copy of the tutor. Try again in a moment.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} はこのアプリの別のウィンドウが使っています。少し待ってから、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>{name} is damaged or is not a bundle{detail}. Ask for it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} はこわれているか、クラス用のファイルではありません{detail}。もう一度もらってください。</translation>
    </message>
    <message>
        <source>{name} is damaged or was not copied in full.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} はこわれているか、最後までコピーされていません。</translation>
    </message>
    <message>
        <source>{name} is damaged, has a password, or is not a spreadsheet. Save it again as xlsx, ods or CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は壊れているか、パスワード付きか、スプレッドシートではありません。xlsx、ods、または CSV で保存し直してください。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is still arriving. It will be read again.</source>
        <translation>{name} は壊れているか、まだ届いている途中です。あとでもう一度読み込みます。</translation>
    </message>
    <message>
        <source>{name} is damaged. Restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} がこわれています。バックアップからもどしてください。</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は空のファイルです。</translation>
    </message>
    <message>
        <source>{name} is from another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は別のクラス「{its_class}」のものです。</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は {most} MB を超えています。分割してください。</translation>
    </message>
    <message>
        <source>{name} is longer than {minutes:.2g} minutes, the most that the tutor takes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は長すぎます。{minutes:.2g}分までにしてください。</translation>
    </message>
    <message>
        <source>{name} is not a Piper voice, or was not copied whole.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は Piper の声ではないか、最後までコピーされていません。</translation>
    </message>
    <message>
        <source>{name} is not a class file, or is damaged. If it was one, restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} はクラスのファイルではないか、こわれています。クラスのファイルなら、バックアップからもどしてください。</translation>
    </message>
    <message>
        <source>{name} is not a recording. Use a WAV, FLAC, MP3, Ogg, m4a or webm file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は録音ではありません。WAV、FLAC、MP3、Ogg、m4a、webm のファイルを使ってください。</translation>
    </message>
    <message>
        <source>{name} is not a table: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は表ではありません（{reason}）。</translation>
    </message>
    <message>
        <source>{name} is not an English voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は英語の声ではありません。</translation>
    </message>
    <message>
        <source>{name} is not audio.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は音声ではありません。</translation>
    </message>
    <message>
        <source>{name} is not text in {encoding}. Save it as xlsx or as CSV UTF-8.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は {encoding} のテキストではありません。xlsx または CSV UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>{name} is read-only. Copy it to a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は読み取り専用です。書きこみできるフォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>{name} is too large: a bundle holds at most {megabytes} MB and {events} events.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は大きすぎます。1つのファイルは {megabytes} MB、{events}件までです。</translation>
    </message>
    <message>
        <source>{name} is too long. Import at most {most} words at a time.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は長すぎます。一度に読み込めるのは {most} 語までです。</translation>
    </message>
    <message>
        <source>{name} needs the free program ffmpeg. Install it with `{command}`, or save the recording as WAV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を開くには無料のプログラム ffmpeg が必要です。「{command}」でインストールするか、録音を WAV で保存してください。</translation>
    </message>
    <message>
        <source>{name} spans more than {most} cells. Split it, or delete cells far from the rest.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} の範囲が {most} セルを超えています。分割するか、離れた場所のセルを削除してください。</translation>
    </message>
    <message>
        <source>{name} unpacks to more than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は展開すると {most} MB を超えます。分割してください。</translation>
    </message>
    <message>
        <source>{name} was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} は新しいバージョンで作られています。アプリを更新してください。</translation>
    </message>
    <message>
        <source>{name} was not signed by the teacher of this class, or was changed afterwards.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} にはこのクラスの先生の署名がないか、あとから書きかえられています。</translation>
    </message>
    <message>
        <source>{name}, line {line}: a rank is a whole number from 1 to 5, not “{rank}”. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} の {line} 行目：星の数は 1〜5 の整数です。「{rank}」は使えません。評価は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>{name}, line {line}: there is no attempt “{attempt}” in this class. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} の {line} 行目：このクラスに「{attempt}」という記録はありません。評価は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>{name}, line {line}: two columns are called &apos;{column}&apos;. Rename one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} の {line} 行目：「{column}」という列が2つあります。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>{name}, sheet “{sheet}”, row {row}: a number is too large for the date or time that it is formatted as. Format it as a number, or save the sheet as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} のシート「{sheet}」の {row} 行目：日付や時刻の書式には大きすぎる数値があります。書式を数値にするか、シートを CSV で保存してください。</translation>
    </message>
    <message>
        <source>{name}: {fault} No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}：{fault} 評価は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>{path} already exists. Choose another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} はすでにあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>{path} holds several classes. Choose one of these folders: {named}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} にはクラスがいくつかあります。次のフォルダーから1つ選んでください: {named}</translation>
    </message>
    <message>
        <source>{path} is a class file. Give the bundle another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} はクラスのファイルです。別の名前で保存してください。</translation>
    </message>
    <message>
        <source>{path} is not a calibration: it is not JSON ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} は採点基準ではありません。JSON として読めません（{reason}）。</translation>
    </message>
    <message>
        <source>{path}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path}：{reason}</translation>
    </message>
    <message>
        <source>“{name}” could be any of {labels}. Write which.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{name}」は {labels} のどれか分かりません。どの人か書いてください。</translation>
    </message>
    <message>
        <source>“{phone}” is not an ARPAbet phone. Phones look like this: TH IH1 NG K.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{phone}」は ARPAbet の記号ではありません。TH IH1 NG K のように書きます。</translation>
    </message>
    <message>
        <source>“{start}…” is too long to be a word: the most is {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{start}…」は単語には長すぎます。{most}文字までです。</translation>
    </message>
    <message>
        <source>“{symbol}” is not the IPA symbol of an English sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{symbol}」は英語の発音記号ではありません。</translation>
    </message>
    <message>
        <source>“{word}” cannot be said: it has no vowel. Check its spelling.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」は母音がないので発音できません。つづりをたしかめてください。</translation>
    </message>
    <message>
        <source>“{word}” is not in this model&apos;s lexicon.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」はこのモデルの辞書にありません。</translation>
    </message>
    <message>
        <source>“{word}” is not written in English letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」は英語のアルファベットで書かれていません。</translation>
    </message>
</context>
</TS>

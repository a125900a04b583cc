<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>/{sound}/ as in {word}</source>
        <translation>{word} の /{sound}/</translation>
    </message>
    <message>
        <source>A file from my teacher…</source>
        <translation>先生からのファイル…</translation>
    </message>
    <message>
        <source>A voice for your own words</source>
        <translation>自分の単語を読む音声</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Add from a folder…</source>
        <translation>フォルダーから追加…</translation>
    </message>
    <message>
        <source>All done. Come back tomorrow!</source>
        <translation>全部できました。また明日！</translation>
    </message>
    <message>
        <source>Almost!</source>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>American: color</source>
        <translation>アメリカ式：color</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>その他の言語</translation>
    </message>
    <message>
        <source>Ask my teacher to listen</source>
        <translation>先生に聞いてもらう</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translation>日ごとの星の平均</translation>
    </message>
    <message>
        <source>British: colour</source>
        <translation>イギリス式：colour</translation>
    </message>
    <message>
        <source>Can I hear you?</source>
        <translation>声は聞こえるかな？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translation>学習者を変える</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Choose a microphone</source>
        <translation>マイクを選ぶ</translation>
    </message>
    <message>
        <source>Choose a microphone…</source>
        <translation>マイクを選ぶ…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選んでください</translation>
    </message>
    <message>
        <source>Chosen for you. It takes a few minutes.</source>
        <translation>あなたのために選びました。数分で終わります。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>このまま閉じる</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Correct the pronunciation…</source>
        <translation>発音を直す…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Days practised: {count}</source>
        <translation>練習した日数：{count}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete the list “{list}”? Your recordings stay.</source>
        <translation>リスト「{list}」を削除しますか？録音は残ります。</translation>
    </message>
    <message>
        <source>Delete {list}</source>
        <translation>{list} を削除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Download a voice</source>
        <translation>音声をダウンロード</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translation>{date}まで</translation>
    </message>
    <message>
        <source>Edit {list}</source>
        <translation>{list} を編集</translation>
    </message>
    <message>
        <source>Every sound was clear.</source>
        <translation>どの音もはっきり言えました。</translation>
    </message>
    <message>
        <source>Everything is handed in.</source>
        <translation>すべて提出ずみです。</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>すばらしい！</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>名前をさがす</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終わる</translation>
    </message>
    <message>
        <source>First language</source>
        <translation>母語</translation>
    </message>
    <message>
        <source>First: {date}</source>
        <translation>最初：{date}</translation>
    </message>
    <message>
        <source>For your weak sounds</source>
        <translation>苦手な音の練習</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>先生から</translation>
    </message>
    <message>
        <source>Good effort!</source>
        <translation>よくがんばりました！</translation>
    </message>
    <message>
        <source>Great work!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Guessed pronunciation: correct it</source>
        <translation>推測した発音です：直す</translation>
    </message>
    <message>
        <source>Hand in as a file…</source>
        <translation>ファイルで提出…</translation>
    </message>
    <message>
        <source>Hands-free</source>
        <translation>ハンズフリー</translation>
    </message>
    <message>
        <source>Hands-free is paused. Turn it on again when you are ready.</source>
        <translation>ハンズフリーを止めました。準備ができたら、もう一度オンにしてください。</translation>
    </message>
    <message>
        <source>Hear it, say it, get it right. What is your name?</source>
        <translation>聞いて、言って、上手になろう。お名前は？</translation>
    </message>
    <message>
        <source>Hear me</source>
        <translation>自分の声</translation>
    </message>
    <message>
        <source>Hear “{word}”</source>
        <translation>「{word}」を聞く</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>こんにちは、{name}さん！</translation>
    </message>
    <message>
        <source>How is “{word}” said?</source>
        <translation>「{word}」はどう読みますか？</translation>
    </message>
    <message>
        <source>I can hear you well! This is how you sound.</source>
        <translation>よく聞こえます！これがあなたの声です。</translation>
    </message>
    <message>
        <source>I didn&apos;t hear you. Come a little closer and say it again.</source>
        <translation>聞こえませんでした。少し近づいて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>In use: {voice}</source>
        <translation>使用中：{voice}</translation>
    </message>
    <message>
        <source>It was “{word}”. Listen again.</source>
        <translation>正解は「{word}」でした。もう一度聞いてみましょう。</translation>
    </message>
    <message>
        <source>It works offline. Your data is in {folder}</source>
        <translation>オフラインで動きます。データの保存先：{folder}</translation>
    </message>
    <message>
        <source>It&apos;s too noisy here. Come closer to the microphone and say it again.</source>
        <translation>まわりの音が大きすぎます。マイクに近づいて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translation>保存したリスト</translation>
    </message>
    <message>
        <source>Kind of lesson</source>
        <translation>レッスンの種類</translation>
    </message>
    <message>
        <source>Language of the tutor</source>
        <translation>表示言語</translation>
    </message>
    <message>
        <source>Late: {date}</source>
        <translation>期限切れ：{date}</translation>
    </message>
    <message>
        <source>Latest: {date}</source>
        <translation>最新：{date}</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>レッスンをやめる</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Let&apos;s try again</source>
        <translation>もう一回！</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translation>ライセンスとクレジット</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聞く</translation>
    </message>
    <message>
        <source>Listen again and copy what you hear.</source>
        <translation>もう一度聞いて、まねしてみましょう。</translation>
    </message>
    <message>
        <source>Listen, then say it.</source>
        <translation>聞いてから、言ってみましょう。</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>聞いています…</translation>
    </message>
    <message>
        <source>Listening… Is the microphone muted?</source>
        <translation>聞いています…マイクがミュートになっていませんか？</translation>
    </message>
    <message>
        <source>Long pauses</source>
        <translation>長い間</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>もう一度さがす</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translation>マイクとスピーカー</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>わたしのクラス</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>自分の単語</translation>
    </message>
    <message>
        <source>Name of the list (optional)</source>
        <translation>リストの名前（なくてもOK）</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新しい単語</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>No stars yet</source>
        <translation>星はまだありません</translation>
    </message>
    <message>
        <source>No weak sounds were found.</source>
        <translation>苦手な音は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No work is set just now.</source>
        <translation>今は課題がありません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Not handed in: {count}</source>
        <translation>未提出：{count}</translation>
    </message>
    <message>
        <source>Not those. Try again, or ask your teacher.</source>
        <translation>ちがいます。やり直すか、先生に聞いてください。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>もう少し</translation>
    </message>
    <message>
        <source>Now say it yourself.</source>
        <translation>今度は自分で言ってみましょう。</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translation>クラスを開く</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>録音を開く</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>録音を開く…</translation>
    </message>
    <message>
        <source>Open the teacher&apos;s file</source>
        <translation>先生のファイルを開く</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Part of it was cut off. Press first, then say it all.</source>
        <translation>一部が切れてしまいました。先に押してから、最後まで言ってください。</translation>
    </message>
    <message>
        <source>Part of the speech in this recording is cut off.</source>
        <translation>この録音は、声の一部が切れています。</translation>
    </message>
    <message>
        <source>Pick your name, or type a new one.</source>
        <translation>名前を選ぶか、新しく入力してください。</translation>
    </message>
    <message>
        <source>Pick your name.</source>
        <translation>名前を選んでください。</translation>
    </message>
    <message>
        <source>Play each word before I say it</source>
        <translation>言う前にお手本を流す</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>もう一度聞く</translation>
    </message>
    <message>
        <source>Practice. Press the space bar to record.</source>
        <translation>練習。スペースキーで録音します。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Practise on my own</source>
        <translation>ひとりで練習する</translation>
    </message>
    <message>
        <source>Practise the hard ones</source>
        <translation>苦手なものを練習</translation>
    </message>
    <message>
        <source>Press Enter for the next one.</source>
        <translation>Enter キーで次へ進みます。</translation>
    </message>
    <message>
        <source>Press and speak</source>
        <translation>押して話しましょう</translation>
    </message>
    <message>
        <source>Press one to practise it.</source>
        <translation>押すと練習できます。</translation>
    </message>
    <message>
        <source>Press the microphone and say “hello”.</source>
        <translation>マイクを押して「hello」と言ってください。</translation>
    </message>
    <message>
        <source>Press the microphone or the space bar. It stops when you do.</source>
        <translation>マイクかスペースキーを押します。言い終わると自動で止まります。</translation>
    </message>
    <message>
        <source>Press to try again</source>
        <translation>押してもう一度</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Pronunciation</source>
        <translation>発音</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translation>発音チューター</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>パソコンに合わせる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>もう一度保存</translation>
    </message>
    <message>
        <source>Saved. Give the file to your teacher.</source>
        <translation>保存しました。ファイルを先生にわたしてください。</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <translation>声に出して言いましょう。</translation>
    </message>
    <message>
        <source>Say my first word</source>
        <translation>最初の単語を言う</translation>
    </message>
    <message>
        <source>Say something: the bar should move.</source>
        <translation>何か話してください。バーが動けばOKです。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Simple view for young children</source>
        <translation>小さな子ども向けのかんたん表示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>この単語をとばす</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Something went wrong: {reason}</source>
        <translation>問題が起きました：{reason}</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translation>発音チェック</translation>
    </message>
    <message>
        <source>Sound pairs</source>
        <translation>似ている音</translation>
    </message>
    <message>
        <source>Sounds to work on</source>
        <translation>練習したい音</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>スピーカー</translation>
    </message>
    <message>
        <source>Spectrogram and pitch</source>
        <translation>スペクトログラムと声の高さ</translation>
    </message>
    <message>
        <source>Spelling and IPA</source>
        <translation>つづりと発音記号</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stress on {syllable}</source>
        <translation>{syllable} にアクセント</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>先生</translation>
    </message>
    <message>
        <source>Teacher asked</source>
        <translation>先生に依頼ずみ</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>That is too long. Use at most {count} letters.</source>
        <translation>長すぎます。{count} 文字までにしてください。</translation>
    </message>
    <message>
        <source>That try doesn&apos;t count.</source>
        <translation>今のは数に入りません。</translation>
    </message>
    <message>
        <source>That was right, with an accent.</source>
        <translation>少しなまりがありますが、正しく言えました。</translation>
    </message>
    <message>
        <source>That was too loud. Move back a little and say it again.</source>
        <translation>声が大きすぎました。少しはなれて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>That&apos;s a tricky one. Good effort! We&apos;ll come back to it later.</source>
        <translation>むずかしい単語ですね。よくがんばりました！あとでまた練習しましょう。</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and Japanese texts are model-translated.</source>
        <translation>中国語・スペイン語・日本語の文章は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>The class folder…</source>
        <translation>クラスのフォルダー…</translation>
    </message>
    <message>
        <source>The folder with a Piper voice</source>
        <translation>Piper の音声があるフォルダー</translation>
    </message>
    <message>
        <source>The hard ones</source>
        <translation>苦手なもの</translation>
    </message>
    <message>
        <source>The lessons come with recordings. Add a Piper voice once to hear any other word too.</source>
        <translation>レッスンにはお手本の録音があります。Piper の音声を一度追加すると、ほかの単語も聞けます。</translation>
    </message>
    <message>
        <source>The microphone gives no sound. It may be muted, or not allowed in the computer&apos;s privacy settings.</source>
        <translation>マイクから音が入りません。ミュートになっているか、パソコンのプライバシー設定で許可されていないかもしれません。</translation>
    </message>
    <message>
        <source>The model recording</source>
        <translation>お手本の録音</translation>
    </message>
    <message>
        <source>The mouth saying {sound}</source>
        <translation>{sound} を言うときの口</translation>
    </message>
    <message>
        <source>There are no names yet. Ask your teacher to add yours.</source>
        <translation>まだ名前がありません。先生に追加してもらいましょう。</translation>
    </message>
    <message>
        <source>There is a problem with the class folder. Your work is safe. Tell your teacher.</source>
        <translation>クラスのフォルダーに問題があります。練習の記録は無事です。先生に知らせてください。</translation>
    </message>
    <message>
        <source>There is no speech in this recording.</source>
        <translation>この録音には声が入っていません。</translation>
    </message>
    <message>
        <source>They are only on this computer. Plug in the class stick, or save a file for your teacher.</source>
        <translation>このパソコンにしか残っていません。クラスの USB メモリをさすか、先生にわたすファイルを保存してください。</translation>
    </message>
    <message>
        <source>This connects to huggingface.co and downloads about 64 MB. Nothing of yours is sent.</source>
        <translation>huggingface.co に接続して約 64 MB をダウンロードします。あなたのデータは送信されません。</translation>
    </message>
    <message>
        <source>This one cannot be practised.</source>
        <translation>これは練習できません。</translation>
    </message>
    <message>
        <source>This recording is not on this computer.</source>
        <translation>この録音はこのパソコンにありません。</translation>
    </message>
    <message>
        <source>This recording is too loud.</source>
        <translation>この録音は音が大きすぎます。</translation>
    </message>
    <message>
        <source>This recording is too noisy.</source>
        <translation>この録音は雑音が多すぎます。</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes.</source>
        <translation>この翻訳は言語モデルによるもので、誤りがあるかもしれません。</translation>
    </message>
    <message>
        <source>This try was not saved. {reason}</source>
        <translation>今の録音は保存されませんでした。{reason}</translation>
    </message>
    <message>
        <source>To hear a model for your own words, add a voice in Settings.</source>
        <translation>自分の単語のお手本を聞くには、「設定」で音声を追加してください。</translation>
    </message>
    <message>
        <source>To say again</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translation>今日の練習</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translation>残り {count} 回</translation>
    </message>
    <message>
        <source>Tries not handed in yet: {count}</source>
        <translation>まだ提出していない録音：{count}</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translation>回数：{count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Two minutes to find the sounds that are hard for you.</source>
        <translation>2分で、あなたの苦手な音を見つけます。</translation>
    </message>
    <message>
        <source>Type or paste a word, a list of words, or a passage to rehearse.</source>
        <translation>単語、単語のリスト、練習したい文章を入力するか、はり付けてください。</translation>
    </message>
    <message>
        <source>Type words that sound like it, the stressed one in capitals: “she VAUGHN”. Or type its /IPA/.</source>
        <translation>同じ音の英単語を、強く読む語を大文字にして入力します（例：she VAUGHN）。/発音記号/ でも入力できます。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>まず名前を入力してください。</translation>
    </message>
    <message>
        <source>Type your own…</source>
        <translation>自分で入力する…</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translation>修正を取り消す</translation>
    </message>
    <message>
        <source>Version {number}. Free software under the MIT licence.</source>
        <translation>バージョン {number}。MIT ライセンスの自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>いいですね！</translation>
    </message>
    <message>
        <source>What your teacher said</source>
        <translation>先生からのコメント</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translation>どちらの単語が聞こえますか？</translation>
    </message>
    <message>
        <source>Whole sentence</source>
        <translation>文全体</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translation>単語のアクセント</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Words to drill</source>
        <translation>練習したい単語</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translation>練習する単語</translation>
    </message>
    <message>
        <source>Work on /{sound}/</source>
        <translation>/{sound}/ を練習しよう</translation>
    </message>
    <message>
        <source>Yes, it was “{word}”!</source>
        <translation>正解！「{word}」でした。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your class is up to date.</source>
        <translation>クラスは最新の状態です。</translation>
    </message>
    <message>
        <source>Your first try and your latest</source>
        <translation>最初の録音と最新の録音</translation>
    </message>
    <message>
        <source>Your first words</source>
        <translation>はじめての単語</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Your recording</source>
        <translation>あなたの録音</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translation>あなたの発音</translation>
    </message>
    <message>
        <source>Your voice will appear here.</source>
        <translation>ここにあなたの声が表示されます。</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>car</source>
        <translation>車</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>いぬ</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>さかな</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>good</source>
        <translation>よい</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ぬけている</translation>
    </message>
    <message>
        <source>nearly</source>
        <translation>おしい</translation>
    </message>
    <message>
        <source>needs work</source>
        <translation>要練習</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translation>まだ練習していません</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>とばしました</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>たいよう</translation>
    </message>
    <message>
        <source>{count} words a minute</source>
        <translation>1分あたり {count} 語</translation>
    </message>
    <message>
        <source>{name} is damaged. Go back to its backup of {date}?</source>
        <translation>{name} がこわれています。{date}のバックアップにもどしますか？</translation>
    </message>
    <message>
        <source>{name}, press your pictures</source>
        <translation>{name}さん、自分の絵を押してください</translation>
    </message>
    <message>
        <source>{passed} of {count} passed</source>
        <translation>{count} 問中 {passed} 問合格</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translation>星5つ中 {rank} つ</translation>
    </message>
    <message>
        <source>{seconds} s after “{word}”</source>
        <translation>「{word}」のあと {seconds} 秒</translation>
    </message>
</context>
</TS>

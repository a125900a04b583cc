<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>/{sound}/ as in {word}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{word} の /{sound}/</translation>
    </message>
    <message>
        <source>A file from my teacher…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生からのファイル…</translation>
    </message>
    <message>
        <source>A voice for your own words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分の単語を読む音声</translation>
    </message>
    <message>
        <source>About</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Add from a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フォルダーから追加…</translation>
    </message>
    <message>
        <source>All done. Come back tomorrow!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全部できました。また明日！</translation>
    </message>
    <message>
        <source>Almost!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>American: color</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アメリカ式：color</translation>
    </message>
    <message>
        <source>An extra sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>余分な音です。</translation>
    </message>
    <message>
        <source>Another language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>その他の言語</translation>
    </message>
    <message>
        <source>Anything after {time} is missing, until the class folder or pupils&apos; files bring it back.</source>
        <translation>{time} より後の内容は、クラスのフォルダーか生徒のファイルから戻るまで含まれません。</translation>
    </message>
    <message>
        <source>Ask my teacher to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生に聞いてもらう</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日ごとの星の平均</translation>
    </message>
    <message>
        <source>British: colour</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>イギリス式：colour</translation>
    </message>
    <message>
        <source>Can I hear you?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声は聞こえるかな？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学習者を変える</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Choose a microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクを選ぶ</translation>
    </message>
    <message>
        <source>Choose a microphone…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクを選ぶ…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>選んでください</translation>
    </message>
    <message>
        <source>Chosen for you. It takes a few minutes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あなたのために選びました。数分で終わります。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このまま閉じる</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>配色</translation>
    </message>
    <message>
        <source>Correct the pronunciation…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>発音を直す…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Days practised: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習した日数：{count}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete the list “{list}”? Your recordings stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>リスト「{list}」を削除しますか？録音は残ります。</translation>
    </message>
    <message>
        <source>Delete {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{list} を削除</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Download</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Download a voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音声をダウンロード</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{date}まで</translation>
    </message>
    <message>
        <source>Edit {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{list} を編集</translation>
    </message>
    <message>
        <source>Every sound was clear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>どの音もはっきり言えました。</translation>
    </message>
    <message>
        <source>Everything is handed in.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>すべて提出ずみです。</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>すばらしい！</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前をさがす</translation>
    </message>
    <message>
        <source>Finish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>終わる</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>母語</translation>
    </message>
    <message>
        <source>First: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最初：{date}</translation>
    </message>
    <message>
        <source>For your weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苦手な音の練習</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生から</translation>
    </message>
    <message>
        <source>Good effort!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よくがんばりました！</translation>
    </message>
    <message>
        <source>Great work!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Guessed pronunciation: correct it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>推測した発音です：直す</translation>
    </message>
    <message>
        <source>Hand in as a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ファイルで提出…</translation>
    </message>
    <message>
        <source>Hands-free</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ハンズフリー</translation>
    </message>
    <message>
        <source>Hands-free is paused. Turn it on again when you are ready.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ハンズフリーを止めました。準備ができたら、もう一度オンにしてください。</translation>
    </message>
    <message>
        <source>Hear it, say it, get it right. What is your name?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞いて、言って、上手になろう。お名前は？</translation>
    </message>
    <message>
        <source>Hear me</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分の声</translation>
    </message>
    <message>
        <source>Hear “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」を聞く</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>こんにちは、{name}さん！</translation>
    </message>
    <message>
        <source>How is “{word}” said?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」はどう読みますか？</translation>
    </message>
    <message>
        <source>I can hear you well! This is how you sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よく聞こえます！これがあなたの声です。</translation>
    </message>
    <message>
        <source>I didn&apos;t hear you clearly. Come a little closer and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>はっきり聞こえませんでした。少し近づいて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>In use: {voice}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使用中：{voice}</translation>
    </message>
    <message>
        <source>It was “{word}”. Listen again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正解は「{word}」でした。もう一度聞いてみましょう。</translation>
    </message>
    <message>
        <source>It works offline. Your data is in {folder}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>オフラインで動きます。データの保存先：{folder}</translation>
    </message>
    <message>
        <source>It&apos;s too noisy here. Come closer to the microphone and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まわりの音が大きすぎます。マイクに近づいて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存したリスト</translation>
    </message>
    <message>
        <source>Kind of lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスンの種類</translation>
    </message>
    <message>
        <source>Language of the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表示言語</translation>
    </message>
    <message>
        <source>Late: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>期限切れ：{date}</translation>
    </message>
    <message>
        <source>Latest: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最新：{date}</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスンをやめる</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Let&apos;s try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一回！</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ライセンスとクレジット</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞く</translation>
    </message>
    <message>
        <source>Listen again and copy what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一度聞いて、まねしてみましょう。</translation>
    </message>
    <message>
        <source>Listen, then say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞いてから、言ってみましょう。</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞いています…</translation>
    </message>
    <message>
        <source>Listening… Is the microphone muted?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞いています…マイクがミュートになっていませんか？</translation>
    </message>
    <message>
        <source>Long pauses</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>長い間</translation>
    </message>
    <message>
        <source>Look again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一度さがす</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクとスピーカー</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本</translation>
    </message>
    <message>
        <source>More</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>その他</translation>
    </message>
    <message>
        <source>My class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>わたしのクラス</translation>
    </message>
    <message>
        <source>My words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分の単語</translation>
    </message>
    <message>
        <source>Name of the list (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>リストの名前（なくてもOK）</translation>
    </message>
    <message>
        <source>New</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい単語</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>No stars yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星はまだありません</translation>
    </message>
    <message>
        <source>No weak sounds were found.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苦手な音は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No work is set just now.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今は課題がありません。</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>None found</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Not handed in: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未提出：{count}</translation>
    </message>
    <message>
        <source>Not those. Try again, or ask your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ちがいます。やり直すか、先生に聞いてください。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう少し</translation>
    </message>
    <message>
        <source>Now say it yourself.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今度は自分で言ってみましょう。</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスを開く</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音を開く</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音を開く…</translation>
    </message>
    <message>
        <source>Open the teacher&apos;s file</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生のファイルを開く</translation>
    </message>
    <message>
        <source>Pace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Part of it was cut off. Press first, then say it all.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一部が切れてしまいました。先に押してから、最後まで言ってください。</translation>
    </message>
    <message>
        <source>Part of the speech in this recording is cut off.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音は、声の一部が切れています。</translation>
    </message>
    <message>
        <source>Pick your name, or type a new one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前を選ぶか、新しく入力してください。</translation>
    </message>
    <message>
        <source>Pick your name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前を選んでください。</translation>
    </message>
    <message>
        <source>Play each word before I say it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>言う前にお手本を流す</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一度聞く</translation>
    </message>
    <message>
        <source>Practice. Press the space bar to record.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習。スペースキーで録音します。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Practise on my own</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ひとりで練習する</translation>
    </message>
    <message>
        <source>Practise the hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苦手なものを練習</translation>
    </message>
    <message>
        <source>Press Enter for the next one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Enter キーで次へ進みます。</translation>
    </message>
    <message>
        <source>Press and speak</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>押して話しましょう</translation>
    </message>
    <message>
        <source>Press one to practise it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>押すと練習できます。</translation>
    </message>
    <message>
        <source>Press the microphone and say “hello”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクを押して「hello」と言ってください。</translation>
    </message>
    <message>
        <source>Press the microphone or the space bar. It stops when you do.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクかスペースキーを押します。言い終わると自動で止まります。</translation>
    </message>
    <message>
        <source>Press to try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>押してもう一度</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Pronunciation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>発音</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>発音チューター</translation>
    </message>
    <message>
        <source>Put back as they were: {names}.</source>
        <translation>元の状態に戻したもの：{names}。</translation>
    </message>
    <message>
        <source>Record</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>復元しました。</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>パソコンに合わせる</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一度保存</translation>
    </message>
    <message>
        <source>Saved. Give the file to your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存しました。ファイルを先生にわたしてください。</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声に出して言いましょう。</translation>
    </message>
    <message>
        <source>Say my first word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最初の単語を言う</translation>
    </message>
    <message>
        <source>Say something: the bar should move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>何か話してください。バーが動けばOKです。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Simple view for young children</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>小さな子ども向けのかんたん表示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この単語をとばす</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Something extra came at the end. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最後に別の言葉が入りました。問題ありません。</translation>
    </message>
    <message>
        <source>Something extra came before “{word}”. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の前に別の言葉が入りました。問題ありません。</translation>
    </message>
    <message>
        <source>Something went wrong: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>問題が起きました：{reason}</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>発音チェック</translation>
    </message>
    <message>
        <source>Sound pairs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>似ている音</translation>
    </message>
    <message>
        <source>Sounds to work on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習したい音</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スピーカー</translation>
    </message>
    <message>
        <source>Spectrogram and pitch</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペクトログラムと声の高さ</translation>
    </message>
    <message>
        <source>Spelling and IPA</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>つづりと発音記号</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stress on {syllable}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{syllable} にアクセント</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生</translation>
    </message>
    <message>
        <source>Teacher asked</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生に依頼ずみ</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>テスト</translation>
    </message>
    <message>
        <source>That is too long. Use at most {count} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>長すぎます。{count} 文字までにしてください。</translation>
    </message>
    <message>
        <source>That try doesn&apos;t count.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今のは数に入りません。</translation>
    </message>
    <message>
        <source>That was right, with an accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>少しなまりがありますが、正しく言えました。</translation>
    </message>
    <message>
        <source>That was too loud. Move back a little and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声が大きすぎました。少しはなれて、もう一度言ってください。</translation>
    </message>
    <message>
        <source>That&apos;s a tricky one. Good effort! We&apos;ll come back to it later.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>むずかしい単語ですね。よくがんばりました！あとでまた練習しましょう。</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and Japanese texts are model-translated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中国語・スペイン語・日本語の文章は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>The class folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのフォルダー…</translation>
    </message>
    <message>
        <source>The folder with a Piper voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Piper の音声があるフォルダー</translation>
    </message>
    <message>
        <source>The hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苦手なもの</translation>
    </message>
    <message>
        <source>The lessons come with recordings. Add a Piper voice once to hear any other word too.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスンにはお手本の録音があります。Piper の音声を一度追加すると、ほかの単語も聞けます。</translation>
    </message>
    <message>
        <source>The microphone gives no sound. It may be muted, or not allowed in the computer&apos;s privacy settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクから音が入りません。ミュートになっているか、パソコンのプライバシー設定で許可されていないかもしれません。</translation>
    </message>
    <message>
        <source>The model recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本の録音</translation>
    </message>
    <message>
        <source>The mouth saying {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{sound} を言うときの口</translation>
    </message>
    <message>
        <source>There are no names yet. Ask your teacher to add yours.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ名前がありません。先生に追加してもらいましょう。</translation>
    </message>
    <message>
        <source>There is a problem with the class folder. Your work is safe. Tell your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのフォルダーに問題があります。練習の記録は無事です。先生に知らせてください。</translation>
    </message>
    <message>
        <source>There is no clear speech in this recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音にははっきりした声が入っていません。</translation>
    </message>
    <message>
        <source>They are only on this computer. Plug in the class stick, or save a file for your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このパソコンにしか残っていません。クラスの USB メモリをさすか、先生にわたすファイルを保存してください。</translation>
    </message>
    <message>
        <source>This connects to huggingface.co and downloads about 64 MB. Nothing of yours is sent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>huggingface.co に接続して約 64 MB をダウンロードします。あなたのデータは送信されません。</translation>
    </message>
    <message>
        <source>This one cannot be practised.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは練習できません。</translation>
    </message>
    <message>
        <source>This recording is not on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音はこのパソコンにありません。</translation>
    </message>
    <message>
        <source>This recording is too loud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音は音が大きすぎます。</translation>
    </message>
    <message>
        <source>This recording is too noisy.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音は雑音が多すぎます。</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この翻訳は言語モデルによるもので、誤りがあるかもしれません。</translation>
    </message>
    <message>
        <source>This try was not saved. {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今の録音は保存されませんでした。{reason}</translation>
    </message>
    <message>
        <source>To hear a model for your own words, add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分の単語のお手本を聞くには、「設定」で音声を追加してください。</translation>
    </message>
    <message>
        <source>To say again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復習</translation>
    </message>
    <message>
        <source>Today</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今日</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今日の練習</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>残り {count} 回</translation>
    </message>
    <message>
        <source>Tries not handed in yet: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ提出していない録音：{count}</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回数：{count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Two minutes to find the sounds that are hard for you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2分で、あなたの苦手な音を見つけます。</translation>
    </message>
    <message>
        <source>Type or paste a word, a list of words, or a passage to rehearse.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語、単語のリスト、練習したい文章を入力するか、はり付けてください。</translation>
    </message>
    <message>
        <source>Type words that sound like it, the stressed one in capitals: “she VAUGHN”. Or type its /IPA/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>同じ音の英単語を、強く読む語を大文字にして入力します（例：she VAUGHN）。/発音記号/ でも入力できます。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まず名前を入力してください。</translation>
    </message>
    <message>
        <source>Type your own…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分で入力する…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>修正を取り消す</translation>
    </message>
    <message>
        <source>Version {number}. Free software under the MIT licence.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>バージョン {number}。MIT ライセンスの自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>いいですね！</translation>
    </message>
    <message>
        <source>What your teacher said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生からのコメント</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>どちらの単語が聞こえますか？</translation>
    </message>
    <message>
        <source>Whole sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文全体</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語のアクセント</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語</translation>
    </message>
    <message>
        <source>Words read right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正しく読めた単語</translation>
    </message>
    <message>
        <source>Words to drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習したい単語</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習する単語</translation>
    </message>
    <message>
        <source>Work on /{sound}/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>/{sound}/ を練習しよう</translation>
    </message>
    <message>
        <source>Yes, it was “{word}”!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正解！「{word}」でした。</translation>
    </message>
    <message>
        <source>You</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your class is up to date.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスは最新の状態です。</translation>
    </message>
    <message>
        <source>Your first try and your latest</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最初の録音と最新の録音</translation>
    </message>
    <message>
        <source>Your first words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>はじめての単語</translation>
    </message>
    <message>
        <source>Your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Your recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あなたの録音</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あなたの発音</translation>
    </message>
    <message>
        <source>Your voice will appear here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ここにあなたの声が表示されます。</translation>
    </message>
    <message>
        <source>apple</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>りんご</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>banana</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>car</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>車</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>にんじん</translation>
    </message>
    <message>
        <source>cat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>dog</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>いぬ</translation>
    </message>
    <message>
        <source>extra</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>first try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1回目</translation>
    </message>
    <message>
        <source>fish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>さかな</translation>
    </message>
    <message>
        <source>flower</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>花</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>good</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よい</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>house</source>
        <translation>いえ</translation>
    </message>
    <message>
        <source>left out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ぬけている</translation>
    </message>
    <message>
        <source>nearly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おしい</translation>
    </message>
    <message>
        <source>needs work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要練習</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ練習していません</translation>
    </message>
    <message>
        <source>repeat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>くり返し</translation>
    </message>
    <message>
        <source>rocket</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>skipped</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>とばしました</translation>
    </message>
    <message>
        <source>sun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>たいよう</translation>
    </message>
    <message>
        <source>the class&apos;s settings</source>
        <translation>クラスの設定</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>き</translation>
    </message>
    <message>
        <source>your standard</source>
        <translation>採点基準</translation>
    </message>
    <message>
        <source>{correct} of {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count}語中{correct}語</translation>
    </message>
    <message>
        <source>{count} words a minute</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1分あたり {count} 語</translation>
    </message>
    <message>
        <source>{name} is damaged. Go back to its backup of {date}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} がこわれています。{date}のバックアップにもどしますか？</translation>
    </message>
    <message>
        <source>{name}, press your pictures</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}さん、自分の絵を押してください</translation>
    </message>
    <message>
        <source>{passed} of {count} passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} 問中 {passed} 問合格</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星5つ中 {rank} つ</translation>
    </message>
    <message>
        <source>{seconds} s after “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」のあと {seconds} 秒</translation>
    </message>
    <message>
        <source>“{word}” got a second try, and that one counts.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」は言い直したほうで採点しました。</translation>
    </message>
    <message>
        <source>“{word}” sounded like another word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」が別の単語に聞こえました。</translation>
    </message>
    <message>
        <source>“{word}” was left out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」が抜けていました。</translation>
    </message>
    <message>
        <source>“{word}” was said again. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」をくり返しました。問題ありません。</translation>
    </message>
</context>
</TS>

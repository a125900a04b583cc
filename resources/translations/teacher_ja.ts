<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>1  The first is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1  1つ目がよい</translation>
    </message>
    <message>
        <source>1 or 2 chooses · Space plays both again · Backspace goes back · → skips two that are alike</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1 か 2 で選択 · スペースで両方を再生 · Backspace で戻る · 同じくらいなら → でとばす</translation>
    </message>
    <message>
        <source>1 to 5 rates · Space plays again · Backspace goes back · → skips</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1〜5 で評価 · スペースでもう一度 · Backspace で戻る · → でとばす</translation>
    </message>
    <message>
        <source>2  The second is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2  2つ目がよい</translation>
    </message>
    <message>
        <source>A PIN keeps pupils out of the teacher&apos;s side.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN で、生徒が先生用の画面に入れないようにします。</translation>
    </message>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN には {count} 文字以上の数字か英字が必要です。</translation>
    </message>
    <message>
        <source>A lesson holds at most {count} words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1つのレッスンに入れられるのは {count} 語までです。</translation>
    </message>
    <message>
        <source>A lesson needs at least one word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスンには1語以上が必要です。</translation>
    </message>
    <message>
        <source>A page for each pupil (PDF)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒ごとに1ページ（PDF）…</translation>
    </message>
    <message>
        <source>A test. Tries for each word:</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>テストにする。1語あたりの回数：</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a lesson first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先にレッスンを追加してください。</translation>
    </message>
    <message>
        <source>Add a word list</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語リストを追加</translation>
    </message>
    <message>
        <source>Add a word or sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語や文を追加</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒を追加</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>変更後</translation>
    </message>
    <message>
        <source>After an update</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アップデートのあとに</translation>
    </message>
    <message>
        <source>Agreement between raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価者どうしの一致度</translation>
    </message>
    <message>
        <source>All your ratings are the same, so there is nothing to learn. Rate better and worse recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価がすべて同じなので、学習できません。よい録音とよくない録音の両方を評価してください。</translation>
    </message>
    <message>
        <source>Already in the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Another rater…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>別の評価者…</translation>
    </message>
    <message>
        <source>Any accepted reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正しい読みならどれでも</translation>
    </message>
    <message>
        <source>As practice or as a test, for everyone or a few.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習かテストとして、全員または一部の生徒に出します。</translation>
    </message>
    <message>
        <source>Ask a colleague to rate too, under “Listen and rate”, to see how well you agree.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>同僚にも「聞いて評価」で評価してもらうと、一致度がわかります。</translation>
    </message>
    <message>
        <source>Assign</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>出す</translation>
    </message>
    <message>
        <source>Assign work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>課題を出す</translation>
    </message>
    <message>
        <source>Assigned: {title}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>課題を出しました：{title}</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>課題</translation>
    </message>
    <message>
        <source>Average gap, in stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星の差の平均</translation>
    </message>
    <message>
        <source>Average stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星の平均</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日ごとの星の平均</translation>
    </message>
    <message>
        <source>Back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今すぐ作成</translation>
    </message>
    <message>
        <source>Backups</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>内蔵レッスン</translation>
    </message>
    <message>
        <source>By a stick or a shared folder. Not needed if pupils use this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>USB メモリか共有フォルダーで。生徒がこのパソコンを使うなら不要です。</translation>
    </message>
    <message>
        <source>By files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ファイルで</translation>
    </message>
    <message>
        <source>By pupil (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒別 (r)</translation>
    </message>
    <message>
        <source>By word (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語別 (r)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cannot be said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み上げられません</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN を変更</translation>
    </message>
    <message>
        <source>Check and edit</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>確認と編集</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN を決める</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フォルダーを選ぶ…</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒を1人以上選んでください。</translation>
    </message>
    <message>
        <source>Choosing recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音を選んでいます…</translation>
    </message>
    <message>
        <source>Class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのフォルダー</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラス…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>合言葉</translation>
    </message>
    <message>
        <source>Collect pupils&apos; files…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒のファイルを回収…</translation>
    </message>
    <message>
        <source>Collected files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回収したファイル</translation>
    </message>
    <message>
        <source>Collecting…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回収しています…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>配色</translation>
    </message>
    <message>
        <source>Comment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Comment for the pupil (C)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒へのコメント (C)</translation>
    </message>
    <message>
        <source>Compare two</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2つを比べる</translation>
    </message>
    <message>
        <source>Copies that this computer cannot reach</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このパソコンからは消せないコピー</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>相関</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>もう一度数える</translation>
    </message>
    <message>
        <source>Count rare ranks as much as common ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>少ない評価も多い評価と同じ重みにする</translation>
    </message>
    <message>
        <source>Create</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>作成</translation>
    </message>
    <message>
        <source>Create a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスを作る</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>破損</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日付</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習した日数</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete recordings older than {count} days, now and from now on? This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} 日より古い録音を、今後も含めて削除しますか？元には戻せません。</translation>
    </message>
    <message>
        <source>Delete this yourself, and any copy of it: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これとそのコピーは、ご自分で削除してください：{path}</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Do not count it</source>
        <translation>数えない</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Drill: {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ドリル：{sound}</translation>
    </message>
    <message>
        <source>Due</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>期限</translation>
    </message>
    <message>
        <source>Due date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>期限</translation>
    </message>
    <message>
        <source>Due on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>期限</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{date}まで</translation>
    </message>
    <message>
        <source>Each dot is one of your ratings. The steps are the tutor&apos;s stars: dashed before, solid after.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>点は先生の評価、階段はアプリがつける星です。破線が変更前、実線が変更後です。</translation>
    </message>
    <message>
        <source>Each rating is checked against a tutor that did not learn from it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各評価は、その評価を学習に使わなかった場合の結果と比べています。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>消去</translation>
    </message>
    <message>
        <source>Erase {name} for good? Their recordings and marks go from the class, its backups and the class folder. This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} さんを完全に消去しますか？録音と成績は、クラス、バックアップ、クラスのフォルダーから消えます。元には戻せません。</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>消去しています…</translation>
    </message>
    <message>
        <source>Everyone has done the work.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全員が課題を終えました。</translation>
    </message>
    <message>
        <source>Exchange now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Excused sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点しない音</translation>
    </message>
    <message>
        <source>Excused sounds: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点しない音：{count}</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Export (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>書き出す（CSV）…</translation>
    </message>
    <message>
        <source>Export (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>書き出す（Excel）…</translation>
    </message>
    <message>
        <source>Export with the recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音といっしょに書き出す…</translation>
    </message>
    <message>
        <source>Extra tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回数超過：{count}</translation>
    </message>
    <message>
        <source>Extra tries: {names}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回数超過：{names}</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files refused: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み込めなかったファイル：{count}</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒を検索</translation>
    </message>
    <message>
        <source>First</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1つ目</translation>
    </message>
    <message>
        <source>Fixed reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読みを指定済み</translation>
    </message>
    <message>
        <source>For ever</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ずっと</translation>
    </message>
    <message>
        <source>For example: Year 5 English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>例：5年1組 英語</translation>
    </message>
    <message>
        <source>For example: shiv AWN or /ʃəˈvɔn/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>例：shiv AWN または /ʃəˈvɔn/</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生用</translation>
    </message>
    <message>
        <source>For {count} days</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} 日間</translation>
    </message>
    <message>
        <source>Four steps to start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>はじめの4ステップ</translation>
    </message>
    <message>
        <source>Gap, counting ranks equally</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各評価を同じ重みにした差</translation>
    </message>
    <message>
        <source>Print the card</source>
        <translation>カードを印刷</translation>
    </message>
    <message>
        <source>Print the cards (PDF)…</source>
        <translation>カードを印刷（PDF）…</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスの名前を入力してください。</translation>
    </message>
    <message>
        <source>A new pupil?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい生徒？</translation>
    </message>
    <message>
        <source>All of them</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Already in the class?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>すでにクラスにいる？</translation>
    </message>
    <message>
        <source>Another pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>別の生徒</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスを選ぶ</translation>
    </message>
    <message>
        <source>Do pupils use this folder too?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒もこのフォルダーを使いますか？</translation>
    </message>
    <message>
        <source>Family name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>姓</translation>
    </message>
    <message>
        <source>Family name first</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>姓を先にする</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>母語</translation>
    </message>
    <message>
        <source>Forms or meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>変化形または意味</translation>
    </message>
    <message>
        <source>Give this pupil a new code…</source>
        <translation>この生徒の合言葉を新しくする…</translation>
    </message>
    <message>
        <source>Give {name} a new code? The old one stops working, and no work is lost.</source>
        <translation>{name} の合言葉を新しくしますか？古い合言葉は使えなくなりますが、学習の記録は失われません。</translation>
    </message>
    <message>
        <source>Given name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名</translation>
    </message>
    <message>
        <source>Gradebook (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成績表（CSV）…</translation>
    </message>
    <message>
        <source>Gradebook (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成績表（Excel）…</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>推測した読み</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Hide the codes</source>
        <translation>合言葉を隠す</translation>
    </message>
    <message>
        <source>How it sounds to the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリの聞こえ方</translation>
    </message>
    <message>
        <source>How well each sound is said lately, out of 100. The class&apos;s weakest come first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>それぞれの音の最近のでき（100点満点）。クラスで苦手な音から並びます。</translation>
    </message>
    <message>
        <source>I forgot the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN を忘れた</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>書き留めました</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み込む…</translation>
    </message>
    <message>
        <source>In use or read-only, and will be tried again: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使用中か読み取り専用のため、あとで再試行します：{path}</translation>
    </message>
    <message>
        <source>In your file each pupil can read the lessons, and only their own marks and comments. Collecting twice is harmless.</source>
        <translation>先生のファイルで生徒が読めるのは、レッスンと自分の成績・コメントだけです。二度回収しても問題ありません。</translation>
    </message>
    <message>
        <source>It has no model yet. Record one, or add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本がまだありません。録音するか、設定で音声を追加してください。</translation>
    </message>
    <message>
        <source>It is not there just now. Plug in the stick; nothing is lost meanwhile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今は見つかりません。USB メモリを差してください。その間もデータは失われません。</translation>
    </message>
    <message>
        <source>It replaces a forgotten PIN or a lost computer, and is shown only now. Keep it where pupils cannot see it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN を忘れたときやパソコンを失ったときに使います。表示されるのは今だけです。生徒に見えない場所に保管してください。</translation>
    </message>
    <message>
        <source>Keep recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音の保存期間</translation>
    </message>
    <message>
        <source>Kind</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>やさしめ</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最終練習</translation>
    </message>
    <message>
        <source>Learning from your ratings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価から学習しています…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Left out, because another model scored them: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>別のモデルで採点されたため除外：{count}</translation>
    </message>
    <message>
        <source>Left out: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>除外：{reason}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Lesson, words: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスン（{count} 語）</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Lessons added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>追加したレッスン：{count}</translation>
    </message>
    <message>
        <source>Lessons updated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更新したレッスン：{count}</translation>
    </message>
    <message>
        <source>Lessons: {lessons}. Words: {words}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスン：{lessons}、単語：{words}</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Like a native</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ネイティブ並み</translation>
    </message>
    <message>
        <source>Like this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{number} 行目</translation>
    </message>
    <message>
        <source>Lines left out: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>除外した行：{count}</translation>
    </message>
    <message>
        <source>Listen and rate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞いて評価</translation>
    </message>
    <message>
        <source>Listen to {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{sound} を聞く</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ロックして出る</translation>
    </message>
    <message>
        <source>Looking for it…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>Mark a sound</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音に印をつける</translation>
    </message>
    <message>
        <source>Mark a sound (M)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音に印をつける (M)</translation>
    </message>
    <message>
        <source>Marking earlier practice again…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これまでの練習を採点し直しています…</translation>
    </message>
    <message>
        <source>Match my ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自分の評価に合わせる</translation>
    </message>
    <message>
        <source>Matched to your ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の評価に調整済み</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>意味</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マイクとスピーカー</translation>
    </message>
    <message>
        <source>Middle name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ミドルネーム</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>移す</translation>
    </message>
    <message>
        <source>Move down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Move my class to this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスをこのパソコンに移す</translation>
    </message>
    <message>
        <source>Move this try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音を移す</translation>
    </message>
    <message>
        <source>Move up</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Much kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>かなりやさしめ</translation>
    </message>
    <message>
        <source>Much stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>かなり厳しめ</translation>
    </message>
    <message>
        <source>My standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点基準</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスの名前</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい PIN</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>新しい合言葉</translation>
    </message>
    <message>
        <source>New or changed ratings: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>追加・変更された評価：{count}</translation>
    </message>
    <message>
        <source>New pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい生徒：{count}</translation>
    </message>
    <message>
        <source>New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい録音：{count}</translation>
    </message>
    <message>
        <source>New words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい単語</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Next to check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>次の要確認（{count} 件）</translation>
    </message>
    <message>
        <source>No lessons yet. Paste a word list, or take a built-in lesson.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レッスンはまだありません。単語リストを貼り付けるか、内蔵レッスンを選んでください。</translation>
    </message>
    <message>
        <source>No model voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本の音声なし</translation>
    </message>
    <message>
        <source>No pupils here. Press “Add pupils” and paste their names.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒がいません。「生徒を追加」を押して名前を貼り付けてください。</translation>
    </message>
    <message>
        <source>No recordings yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音はまだありません。</translation>
    </message>
    <message>
        <source>No sound stands out as weak.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>特に苦手な音はありません。</translation>
    </message>
    <message>
        <source>No time to rate? Make the tutor kinder or stricter for the whole class. Tests keep their marks.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価する時間がないときは、クラス全体の厳しさを変えられます。テストの成績は変わりません。</translation>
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
        <source>Normal</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Not in the dictionary, so the tutor guessed. Choose its guess if that is right, or correct it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>辞書にないため、読みを推測しました。正しければそれを選び、違えば直してください。</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ合格していない語</translation>
    </message>
    <message>
        <source>Not recognisable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>聞き取れない</translation>
    </message>
    <message>
        <source>Not started</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未着手</translation>
    </message>
    <message>
        <source>Not to be said as</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>区別する語</translation>
    </message>
    <message>
        <source>Not used</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Older recordings are deleted on every computer, in the backups and in the class folder. Marks stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>古い録音は、すべてのパソコン、バックアップ、クラスのフォルダーから削除されます。成績は残ります。</translation>
    </message>
    <message>
        <source>One is made each day beside the class file, and the last five are kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>毎日クラスのファイルの隣に作られ、最新の5つが残ります。</translation>
    </message>
    <message>
        <source>One pupil on each line, or rows copied from a spreadsheet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1行に1人。表計算ソフトからコピーした行も使えます。</translation>
    </message>
    <message>
        <source>One sound wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音が1つ違う</translation>
    </message>
    <message>
        <source>Only I use this folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使うのは自分だけ</translation>
    </message>
    <message>
        <source>Only this pronunciation passes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この発音だけが合格になります。</translation>
    </message>
    <message>
        <source>Only this reading passes, in an American or a British accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この読み方だけが合格になります（アメリカ発音でもイギリス発音でも可）。</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open a class file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのファイルを開く…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Or type how it sounds, then press Enter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>または読み方を入力して Enter</translation>
    </message>
    <message>
        <source>Other computers erase the pupil when they next read the class folder or a new file from you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ほかのパソコンでは、次にクラスのフォルダーか先生の新しいファイルを読み込んだときに消去されます。</translation>
    </message>
    <message>
        <source>Overdue: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>期限切れ：{date}</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>概要</translation>
    </message>
    <message>
        <source>PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Pairs in your order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生と同じ順のペア</translation>
    </message>
    <message>
        <source>Passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>合格</translation>
    </message>
    <message>
        <source>Passed: {share}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>合格：{share}</translation>
    </message>
    <message>
        <source>Paste it from your textbook. Built-in lessons are under Lessons.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教科書から貼り付けます。内蔵レッスンは「レッスン」にあります。</translation>
    </message>
    <message>
        <source>Paste the list here</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ここにリストを貼り付け</translation>
    </message>
    <message>
        <source>Paste their names, or open the school&apos;s list.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前を貼り付けるか、学校の名簿を開きます。</translation>
    </message>
    <message>
        <source>Picture codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>絵の合言葉</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ゆっくり再生</translation>
    </message>
    <message>
        <source>Practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Practice tries scored by an older model: {count}. They keep their stars unless you score them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>古いモデルで採点された練習：{count}。採点し直さないかぎり、星はそのままです。</translation>
    </message>
    <message>
        <source>Press Space or the button, and say it. → goes to the next word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペースキーかボタンを押して発音します。→ で次の単語へ。</translation>
    </message>
    <message>
        <source>Press a cell to listen.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>マスを押すと録音を聞けます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>前へ</translation>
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
        <source>Pronunciation guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読みは推測</translation>
    </message>
    <message>
        <source>Pupil&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒用のコピー</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒</translation>
    </message>
    <message>
        <source>Pupils added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>追加した生徒：{count}</translation>
    </message>
    <message>
        <source>Pupils ask you to listen: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒からの確認依頼：{count}</translation>
    </message>
    <message>
        <source>Pupils by sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒 × 音</translation>
    </message>
    <message>
        <source>Pupils by words: all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒 × 単語：すべて</translation>
    </message>
    <message>
        <source>Pupils finished</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>終えた生徒</translation>
    </message>
    <message>
        <source>Pupils sign in with a picture code. Cards to hand out: {count}</source>
        <translation>生徒は絵の合言葉でサインインします。配るカード：{count}</translation>
    </message>
    <message>
        <source>Pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒：{count}人</translation>
    </message>
    <message>
        <source>Put back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Put the names, lessons, assignments and standard back as they were on {date}? Everything added since stays, and erased pupils do not return.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前、レッスン、課題、採点基準を {date} の状態に戻しますか？その後に追加したものは残り、消去した生徒は戻りません。</translation>
    </message>
    <message>
        <source>Rate about 50 recordings and the tutor learns to mark as you do. You see the result before it applies.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音を50件ほど評価すると、アプリが先生と同じように採点できるようになります。適用する前に結果を確認できます。</translation>
    </message>
    <message>
        <source>Rate one by one</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1つずつ評価</translation>
    </message>
    <message>
        <source>Rated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価済み：{count}</translation>
    </message>
    <message>
        <source>Raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価者</translation>
    </message>
    <message>
        <source>Ratings: {ratings} · Pairs: {comparisons}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価：{ratings} · ペア：{comparisons}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み込んでいます…</translation>
    </message>
    <message>
        <source>Record the model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本を録音</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復旧コード</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove “{title}” and its assignments? Pupils keep their recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{title}」とその課題を削除しますか？生徒の録音は残ります。</translation>
    </message>
    <message>
        <source>Removed “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」を削除しました。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を置き換えますか？</translation>
    </message>
    <message>
        <source>Report</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復元しています…</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Results appear here as soon as pupils have spoken.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒が練習すると、ここに結果が表示されます。</translation>
    </message>
    <message>
        <source>Right, with accent</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正しいがなまる</translation>
    </message>
    <message>
        <source>Same stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星が一致</translation>
    </message>
    <message>
        <source>Same stars as you</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生と星が一致</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a file for pupils…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒用のファイルを保存…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} を保存しました。</translation>
    </message>
    <message>
        <source>Saved, but the tutor expected it to sound otherwise. Check its pronunciation of this word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存しましたが、アプリが想定する発音と違います。この単語の読みを確認してください。</translation>
    </message>
    <message>
        <source>Saved. Pupils will hear your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存しました。生徒には先生の声が流れます。</translation>
    </message>
    <message>
        <source>Saved. Recordings deleted: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存しました。削除した録音：{count}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>School number</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学籍番号</translation>
    </message>
    <message>
        <source>Score them again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点し直す</translation>
    </message>
    <message>
        <source>Scored again: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点し直した数：{count}</translation>
    </message>
    <message>
        <source>Second</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2つ目</translation>
    </message>
    <message>
        <source>See all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>すべて見る</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文</translation>
    </message>
    <message>
        <source>Set a new PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新しい PIN を設定</translation>
    </message>
    <message>
        <source>Set up a class in five minutes: paste your pupils&apos; names and a word list. No network is needed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒の名前と単語リストを貼り付ければ、5分でクラスができます。ネットワークは不要です。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Several readings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読みが複数</translation>
    </message>
    <message>
        <source>Several wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>複数の音が違う</translation>
    </message>
    <message>
        <source>Share and collect</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>配布と回収</translation>
    </message>
    <message>
        <source>Share the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスを共有</translation>
    </message>
    <message>
        <source>Show every code</source>
        <translation>すべての合言葉を表示</translation>
    </message>
    <message>
        <source>Show older</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>古いものを表示</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Show this pupil&apos;s code</source>
        <translation>この生徒の合言葉を表示</translation>
    </message>
    <message>
        <source>Shown, never scored</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表示のみで、採点されません</translation>
    </message>
    <message>
        <source>Shuffle, so that neighbours say different words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>隣どうしで違う単語になるよう順番を混ぜる</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音</translation>
    </message>
    <message>
        <source>Stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星</translation>
    </message>
    <message>
        <source>Stars needed to pass</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>合格に必要な星</translation>
    </message>
    <message>
        <source>Stars: {mean}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星：{mean}</translation>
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
        <source>Stop using it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使うのをやめる</translation>
    </message>
    <message>
        <source>Stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>厳しめ</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>厳しさ</translation>
    </message>
    <message>
        <source>Table of ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価の表</translation>
    </message>
    <message>
        <source>Tables and lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表とリスト</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の PIN</translation>
    </message>
    <message>
        <source>Teacher&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生用のコピー</translation>
    </message>
    <message>
        <source>Test, tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>テスト（{count} 回）</translation>
    </message>
    <message>
        <source>Test, withdrawn</source>
        <translation>テスト（取り下げ済み）</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN が違います。</translation>
    </message>
    <message>
        <source>The PIN again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN をもう一度</translation>
    </message>
    <message>
        <source>The class folder will be cleaned when it is next there: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスのフォルダーは、次に接続されたときに消去されます：{path}</translation>
    </message>
    <message>
        <source>The easy way: a USB stick or a shared folder. On each pupil&apos;s computer, press “Open a class” and choose it. Lessons and work then travel by themselves, even on computers that are wiped every night.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>USB メモリか共有フォルダーを使う、かんたんな方法です。生徒のパソコンで「クラスを開く」を押してこのフォルダーを選べば、レッスンと録音は自動でやり取りされます。毎晩初期化されるパソコンでも使えます。</translation>
    </message>
    <message>
        <source>The list has {listed}, number {number}. The class has {known}, number {known_number}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名簿には {listed}（番号 {number}）、クラスには {known}（番号 {known_number}）がいます。</translation>
    </message>
    <message>
        <source>The name and the tutor&apos;s stars appear once you have rated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前とアプリの星は、評価したあとに表示されます。</translation>
    </message>
    <message>
        <source>The pupil asks you to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒からの確認依頼</translation>
    </message>
    <message>
        <source>The pupil&apos;s recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>生徒の録音</translation>
    </message>
    <message>
        <source>The recording, its stars and your comment go to that pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>録音、星、コメントがその生徒に移ります。</translation>
    </message>
    <message>
        <source>The same as the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスと同じ</translation>
    </message>
    <message>
        <source>The same pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>同じ生徒</translation>
    </message>
    <message>
        <source>The stars of each pupil&apos;s best try. A dark corner flags extra tries in a test.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各生徒のいちばんよい回の星です。角の印はテストでの回数超過を示します。</translation>
    </message>
    <message>
        <source>The teacher&apos;s comments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生のコメント</translation>
    </message>
    <message>
        <source>The tutor already agrees with these ratings as well as it could learn to. Nothing changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリはすでに、これらの評価と十分に一致しています。変更はありません。</translation>
    </message>
    <message>
        <source>The tutor can agree with you better. If you accept, earlier practice is marked again and tests keep their marks. You can undo it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリを先生の評価にもっと近づけられます。適用すると、これまでの練習は採点し直され、テストの成績は変わりません。元に戻すこともできます。</translation>
    </message>
    <message>
        <source>The tutor gave {rank}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリの評価は {rank}</translation>
    </message>
    <message>
        <source>The tutor has been updated, and marks by its own standard until you match your ratings again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリが更新されました。もう一度自分の評価に合わせるまで、アプリの基準で採点します。</translation>
    </message>
    <message>
        <source>The tutor now marks as you do. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の基準で採点するようになりました。星が変わった録音：{count}</translation>
    </message>
    <message>
        <source>The tutor&apos;s own standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アプリの標準の基準</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2つの PIN が一致しません。もう一度入力してください。</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラス全員</translation>
    </message>
    <message>
        <source>There are no more pairs to compare.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>比べるペアはもうありません。</translation>
    </message>
    <message>
        <source>There are no pupils in this class yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このクラスにはまだ生徒がいません。</translation>
    </message>
    <message>
        <source>There are too few ratings to learn from. Rate at least {count} recordings; 50 are better.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価が少なすぎて学習できません。{count} 件以上、できれば50件の録音を評価してください。</translation>
    </message>
    <message>
        <source>There is no class on this computer yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このパソコンにはまだクラスがありません。</translation>
    </message>
    <message>
        <source>There is nothing more to rate.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価する録音はもうありません。</translation>
    </message>
    <message>
        <source>There is nothing to score again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>採点し直すものはありません。</translation>
    </message>
    <message>
        <source>These ratings contradict each other or do not follow how the recordings sound, so nothing changes. Check that 5 is the best and 1 the worst, or rate more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価が互いに矛盾しているか、録音の聞こえ方と合っていないため、変更しません。5が最高、1が最低であることを確かめるか、もっと評価してください。</translation>
    </message>
    <message>
        <source>They first hear what you have rated, so that your agreement can be measured. Your own rating stays final.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一致度を測るため、まず先生が評価した録音を聞きます。最終的には先生の評価が使われます。</translation>
    </message>
    <message>
        <source>They never cost this pupil a star: for a lisp, a missing tooth, or a sound not yet taught.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これらの音で星が減ることはありません。発音しにくい事情、歯の生え替わり、未習の音などに。</translation>
    </message>
    <message>
        <source>They worked on: {computers}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使ったパソコン：{computers}</translation>
    </message>
    <message>
        <source>This class file is damaged or gone. Restore it from the backup of {date}? Later work comes back from the class folder and from pupils&apos; files.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このクラスのファイルは壊れているか、見つかりません。{date} のバックアップから復元しますか？その後の録音は、クラスのフォルダーと生徒のファイルから戻ります。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. If the teacher&apos;s computer is lost, this one can take over.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは生徒用のコピーです。先生のパソコンを失った場合は、このパソコンで引き継げます。</translation>
    </message>
    <message>
        <source>This lesson is set as a test, which keeps the words it was set with. To test on changes, assign it again.</source>
        <translation>このレッスンはテストとして出されており、テストは出したときの単語のままです。変更後の内容でテストするには、もう一度課題を出してください。</translation>
    </message>
    <message>
        <source>This list has several classes. Choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この名簿には複数のクラスがあります。1つ選んでください。</translation>
    </message>
    <message>
        <source>This recording has expired, or has not reached this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この録音は保存期間が過ぎたか、このパソコンに届いていません。</translation>
    </message>
    <message>
        <source>This word has several readings. All pass unless you choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この単語には複数の読みがあります。選ばなければ、どれでも合格です。</translation>
    </message>
    <message>
        <source>Title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>タイトル（省略可）</translation>
    </message>
    <message>
        <source>To check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要確認：{count}</translation>
    </message>
    <message>
        <source>To say</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>発音する語句</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Trend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>推移</translation>
    </message>
    <message>
        <source>Tries</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回数</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>回数：{count}</translation>
    </message>
    <message>
        <source>Type the recovery code that you wrote down when you chose the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN を決めたときに書き留めた復旧コードを入力してください。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undone. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>元に戻しました。星が変わった録音：{count}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>解除</translation>
    </message>
    <message>
        <source>Up to date at {time}. New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{time} に同期しました。新しい録音：{count}</translation>
    </message>
    <message>
        <source>Use my standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>この基準を使う</translation>
    </message>
    <message>
        <source>Use the recovery code…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復旧コードを使う…</translation>
    </message>
    <message>
        <source>Weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苦手な音</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>いちばん苦手な音</translation>
    </message>
    <message>
        <source>What counts as right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正解にする読み</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各列の内容</translation>
    </message>
    <message>
        <source>What the tutor understands appears here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読み取った内容がここに表示されます。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Who is rating</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価する人</translation>
    </message>
    <message>
        <source>Who really said it?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>実際に発音したのは？</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? It leaves the pupils&apos; list. Marks already given stay in the gradebook.</source>
        <translation>「{title}」を取り下げますか？生徒の一覧からは消えますが、すでに付いた成績は成績表に残ります。</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? Pupils keep their recordings, but it leaves their list and the gradebook.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{title}」を取り下げますか？生徒の録音は残りますが、生徒の一覧と成績表からは消えます。</translation>
    </message>
    <message>
        <source>Within one star</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>差が星1つ以内</translation>
    </message>
    <message>
        <source>Word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語</translation>
    </message>
    <message>
        <source>Words done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>終えた単語</translation>
    </message>
    <message>
        <source>Write down your recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>復旧コードを書き留めてください</translation>
    </message>
    <message>
        <source>Wrong letters? Choose the file&apos;s language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文字化けする場合は言語を選択</translation>
    </message>
    <message>
        <source>Wrong name? Move…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前が違う？移す…</translation>
    </message>
    <message>
        <source>You gave {yours}, the tutor {its}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生は {yours}、アプリは {its}</translation>
    </message>
    <message>
        <source>Your class lies in the tutor&apos;s own folder, where anyone who opens it can read every mark, code and recording. If pupils use this stick or share, move the class to a computer of your own that is never wiped. They keep a sealed copy here, and their work still reaches you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>クラスはこのアプリのフォルダーにあり、開いた人はだれでも成績、コード、録音をすべて読めます。生徒がこの USB メモリーや共有フォルダーを使う場合は、初期化されることのない先生のパソコンにクラスを移してください。ここには生徒用の暗号化されたコピーが残り、生徒の録音は引き続き先生に届きます。</translation>
    </message>
    <message>
        <source>Your ratings against the tutor&apos;s score</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の評価とアプリの点数の比較</translation>
    </message>
    <message>
        <source>Your stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の星</translation>
    </message>
    <message>
        <source>Your voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先生の声</translation>
    </message>
    <message>
        <source>a note or a total</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>注記か合計</translation>
    </message>
    <message>
        <source>a page&apos;s number or heading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ページ番号または見出し</translation>
    </message>
    <message>
        <source>a title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>all raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価者全員</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ほか {count} 件</translation>
    </message>
    <message>
        <source>another sheet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>別のシート</translation>
    </message>
    <message>
        <source>as in “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の音</translation>
    </message>
    <message>
        <source>better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よい</translation>
    </message>
    <message>
        <source>by your choice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>手動で除外</translation>
    </message>
    <message>
        <source>codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>合言葉</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成績表</translation>
    </message>
    <message>
        <source>heard as {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{sound} に聞こえる</translation>
    </message>
    <message>
        <source>no English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>英語なし</translation>
    </message>
    <message>
        <source>no name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ練習していません</translation>
    </message>
    <message>
        <source>ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>評価</translation>
    </message>
    <message>
        <source>reports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>レポート</translation>
    </message>
    <message>
        <source>the header</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>見出し</translation>
    </message>
    <message>
        <source>too long</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>長すぎます</translation>
    </message>
    <message>
        <source>worse</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よくない</translation>
    </message>
    <message>
        <source>{better} was better than {worse}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{worse} より {better} のほうがよい</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} / {total}</translation>
    </message>
    <message>
        <source>{count} or more digits or letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>数字か英字で {count} 文字以上</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{names} ほか {count} 人</translation>
    </message>
    <message>
        <source>{name} has a new code. Other computers know it once you have shared the class again.</source>
        <translation>{name} の合言葉を新しくしました。クラスをもう一度共有すると、ほかのコンピューターでも使えます。</translation>
    </message>
    <message>
        <source>{name} is erased</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} さんを消去しました</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星5つ中 {rank} つ</translation>
    </message>
    <message>
        <source>{title} · every try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{title} · すべての録音</translation>
    </message>
    <message>
        <source>↑ ↓ choose · Space plays · 1 to 5 rates · 0 clears</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>↑ ↓ で選択 · スペースで再生 · 1〜5 で評価 · 0 で取り消し</translation>
    </message>
</context>
</TS>

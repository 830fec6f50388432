<?xml version="1.0" encoding="UTF-8"?>
<!-- For gate-tokeniser, gate-splitter and gate-tagger. Words are separated by white space, and letter case matters. -->
<gate-conventions>
  <!-- Words with an apostrophe that are one token. -->
  <joined>
    's 'S 'd 'm 'll 're 've 'T 'N
    'em 'Em 'til 'cause 'Cause 'n'
    o'clock O'clock ma'am Ma'am c'mon C'mon
  </joined>
  <!-- Words that are two tokens, cut at the bar. These match in any letter case. -->
  <fused>can|not</fused>
  <!-- A number joins its ending where it ends in the digit given here. -->
  <ordinals>1st 2nd 3rd th</ordinals>

  <!-- A stop after one of these ends no sentence. As in GATE, one does after "Inc" and "Corp". -->
  <abbreviations kind="titles">Mr Mrs Ms Dr DR Prof St Gov Sen Rep Gen Col Maj Capt Lt Sgt Adm</abbreviations>
  <abbreviations kind="dates">Jan Feb Mar Apr Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Sat Sun yr yrs</abbreviations>
  <abbreviations kind="companies">Co Ltd LTD PLC</abbreviations>
  <abbreviations kind="references">e.g eg i.e (e.g (i.e etc et al vs Fig fig p ed eds</abbreviations>
  <!-- Capitalised words that go on from a stop with no space, as those in any other letter case do. -->
  <after-stop>Net</after-stop>

  <!-- Where ANNIE's tags differ from the treebank's: by the token, or else by the parser's tag. -->
  <category name="." tokens=". ? !"/>
  <category name="," tokens=","/>
  <category name=":" tokens=": ; -" replaces="HYPH"/>
  <category name="(" tokens="( {" replaces="-LRB-"/>
  <category name=")" tokens=") }" replaces="-RRB-"/>
  <category name="''" tokens="&quot;"/>
  <category name="``" tokens="`"/>
  <category name="$" tokens="$"/>
  <category name="#" tokens="#"/>
  <category name="SYM" replaces="NFP"/>
  <category name="NN" tokens="% /" replaces="ADD GW XX"/>
  <category name="JJ" replaces="AFX"/>
</gate-conventions>

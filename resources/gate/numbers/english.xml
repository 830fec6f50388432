<!-- The words of `numbers`, in lower case. Several words of one meaning are separated by spaces. -->
<number-words decimal="." grouping=",">
  <number value="0">zero nought</number>
  <number value="1">one</number>
  <number value="2">two</number>
  <number value="3">three</number>
  <number value="4">four</number>
  <number value="5">five</number>
  <number value="6">six</number>
  <number value="7">seven</number>
  <number value="8">eight</number>
  <number value="9">nine</number>
  <number value="10">ten</number>
  <number value="11">eleven</number>
  <number value="12">twelve</number>
  <number value="13">thirteen</number>
  <number value="14">fourteen</number>
  <number value="15">fifteen</number>
  <number value="16">sixteen</number>
  <number value="17">seventeen</number>
  <number value="18">eighteen</number>
  <number value="19">nineteen</number>
  <number value="20">twenty</number>
  <number value="30">thirty</number>
  <number value="40">forty</number>
  <number value="50">fifty</number>
  <number value="60">sixty</number>
  <number value="70">seventy</number>
  <number value="80">eighty</number>
  <number value="90">ninety</number>

  <!-- Each multiplies what stands before it. -->
  <scale value="12">dozen</scale>
  <scale value="100">hundred</scale>
  <scale value="1000">thousand</scale>
  <scale value="100000">lakh</scale>
  <scale value="1000000">million</scale>
  <scale value="10000000">crore</scale>
  <scale value="1000000000">billion bn</scale>
  <scale value="1000000000000">trillion</scale>

  <!-- Each divides what stands before it: the singular, then the plural. With alone="true" it needs nothing there. -->
  <fraction value="2" alone="true">half halves</fraction>
  <fraction value="3">third thirds</fraction>
  <fraction value="4">quarter quarters</fraction>
  <fraction value="4">fourth fourths</fraction>
  <fraction value="5">fifth fifths</fraction>
  <fraction value="6">sixth sixths</fraction>
  <fraction value="7">seventh sevenths</fraction>
  <fraction value="8">eighth eighths</fraction>
  <fraction value="9">ninth ninths</fraction>
  <fraction value="10">tenth tenths</fraction>
  <fraction value="100">hundredth hundredths</fraction>

  <!-- "twenty-first" is not twenty, and "a third dose" is no fraction, unlike "a third of". -->
  <ordinal>first second third fourth fifth sixth seventh eighth ninth tenth hundredth</ordinal>
  <article>a an</article>
  <and>and</and>
  <of>of</of>
  <point>point</point>
</number-words>

<list phenomenon="negation" kind="explicit" description="Function words that negate">
  <entries>not, n't, never, nor, neither, nobody, nothing, none, nowhere, no one, no-one, without, nevermore</entries>
  <entry pos="DET ADV PART">no</entry>
  <entry pos="PART">nt</entry>
  <entries>
    no longer, no more, by no means, in no way, at no time, at no point, on no account, under no circumstances
    rather than, instead of
  </entries>
  <!-- Contractions typed without the apostrophe, where a tokeniser leaves them whole. -->
  <entries>
    dont, doesnt, didnt, isnt, arent, wasnt, werent, hasnt, havent, hadnt, couldnt, shouldnt, wouldnt, mustnt, aint
  </entries>
  <!-- "No." for "number". -->
  <entry pseudo="true" pos="NOUN PROPN SYM">no.</entry>
</list>

<list phenomenon="negation" kind="explicit" description="The cues of *SEM 2012, to go with negation-affixal">
  <entries>no, not, n't, never, nor, neither, nobody, nothing, none, nowhere, without</entries>
  <entries>by no means, on the contrary, rather than</entries>
  <entries kind="implicit">absence</entries>

  <!-- Tag questions and set phrases negate nothing. -->
  <entries pseudo="true">
    not only, none the less, nothing but, none but, it not ?, you not ?, he not ?, she not ?, they not ?
    we not ?, i not ?, there not ?, n't it ?, n't you ?, n't he ?, n't she ?, n't they ?, n't we ?, n't i ?, n't there ?
  </entries>
  <group pseudo="true">
    <entry>, no doubt</entry>
    <entries>" no doubt, and no doubt, but no doubt, has no doubt, will no doubt, would no doubt, none other than</entries>
    <entries>n't you think, n't you see, not but</entries>
    <entry pos="NOUN PROPN SYM">no.</entry>
  </group>
  <!-- The corpus does not count affixes whose word has a sense of its own. -->
  <entries pseudo="true">
    undoubtedly, doubtless, independent, independently, inevitable, inevitably, invariably, infinitely, incessant
    incessantly, invalid, innumerable, countless, regardless, injustice, disadvantage
  </entries>
</list>

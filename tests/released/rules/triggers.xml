<List Phenomenon="Negation" kind="workshop">
  <entries>nil, free of
    void of</entries>
  <entry match="LEMMA" pos="verb|aux">block</entry>
  <entry>not</entry>
  <entry pseudo="true">not only</entry>
  <group phenomenon="modality" kind="hedge"><entry>may</entry></group>
</List>

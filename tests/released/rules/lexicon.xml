<lexicon>
  <rule name="guessed" phenomenon="modality" effect="only guessed" if_none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"/>
  <words rule="guessed" as="marker">because; seeing that</words>
  <set name="courtesy">cheers, ta; regards</set>
</lexicon>

<?xml version="1.0" encoding="UTF-8"?>
<!-- What decides that two causes or effects name the same thing. Words are lemmas in lower case. -->
<arguments>
  <!-- Wordings are merged only if they have the same directions: "loss of power" is never "power". -->
  <direction name="no">
    no not n't never without lack absence absent loss lose missing inability unable neglect deprivation
  </direction>
  <direction name="less">
    less fewer low lower decrease reduce reduction decline diminish diminished decreased reduced inadequate insufficient poor
    deficiency deficient deficit shortage
  </direction>
  <direction name="more">more greater high higher increase increased rise elevate elevated elevation excess excessive gain growth</direction>
  <!-- These mean "no" before an infinitive, as in "failure to stop". -->
  <refusals>fail failure refuse refusal forget</refusals>
  <!-- What follows one of these names the thing: "suffered a burn", "an episode of dizziness". -->
  <light>
    be have get become suffer sustain receive experience develop maintain keep make do take come go begin start continue
    try attempt use wear provide ensure occur happen appear seem pronounce declare find create produce cause
    amount type kind form episode case series number presence occurrence development onset result fact piece section part
    state condition level degree period
  </light>
  <!-- Modifiers that make no other thing of it. -->
  <slight>
    total partial complete subsequent resulting resultant ensuing consequent apparent possible probable sudden severe serious
    major minor massive multiple several many some various other such same significant extensive acute slight large small big
    left right own further additional approximately very adequate proper sufficient undetermined unspecified
  </slight>
  <!-- A subject or owner of these is left out, so that "the worker fell" is "fell". Pronouns and names always are. -->
  <persons>
    person people man woman child adult individual employee worker coworker co-worker operator driver foreman supervisor
    laborer crew victim patient participant subject pilot student instructor passenger resident user he she
  </persons>
  <!-- An object of these only measures the verb: "fell 20 feet". -->
  <measures>foot feet ft inch in meter metre yard mile story storey distance percent % time hour minute day week year</measures>
  <!-- A number after one of these is part of the name: "type 2 diabetes". -->
  <numbered>type grade stage phase class level group vitamin hepatitis factor</numbered>
  <!-- Endings by which the noun, verb and adjective of one root differ. The first that fits is cut. -->
  <endings>ations ation ated ating ate ions ion ures ure ment ness ally ing ed al ly es s e y</endings>
  <!-- The words of one element count as its first. -->
  <same>die death dead kill fatality killing</same>
  <same>fall fell fallen</same>
  <same>explode explosion blast</same>
  <same>collide collision</same>
  <same>ignite ignition</same>
  <same>injure injury hurt</same>
  <same>strike hit struck</same>
  <same>break broke broken breakage</same>
  <same>bleed bleeding hemorrhage haemorrhage</same>
  <same>asphyxia asphyxiate asphyxiation suffocate suffocation</same>
  <same>hospitalize hospitalise hospitalization hospitalisation</same>
  <same>electric electrical</same>
  <same>overturn rollover</same>
  <!-- Two wordings are never merged by likeness if one has a word of an element here, and the other lacks it. -->
  <contrast>
    up down in out on off over under upper inner outer internal external front back rear forward backward before after early
    late open close closed hot cold warm cool wet dry good bad better worse positive negative male female north south east west
    first second third long short fast slow strong weak old young new start stop win success failure fail
    head skull brain face eye ear neck shoulder collarbone arm elbow wrist hand finger thumb chest rib spine abdomen pelvis hip
    leg femur knee ankle foot toe skin heart lung liver kidney breast colon prostate systolic diastolic
  </contrast>
  <opposing-prefixes>un in im ir il non dis de anti mis hyper hypo over under pre post</opposing-prefixes>
</arguments>

<list phenomenon="negation">
  <entry>nary a</entry>
</list>

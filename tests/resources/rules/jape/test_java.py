# ruff: noqa: E501 (a case is a line)
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.resources.rules.jape.errors import GrammarError, RuleError
from scopegate.resources.rules.jape.grammar import parse_grammar
from scopegate.resources.rules.jape.java.classes import BOXES, CLASSES
from scopegate.resources.rules.jape.program import Program

HEAD = (
    "Imports: { import static gate.Utils.*; }\nPhase: P Input: Box Options: control = appelt\nRule: R ({Box}):m -->\n"
)


@pytest.fixture(scope="module")
def java(transduce):
    """The value of `code`'s last part, after `=>` if it has statements first. A Box covers "bb cc" in "aa bb cc 4"."""

    def run(code, **limits):
        statements, _, value = code.rpartition("=>")
        block = f':m{{ {statements} addAnn(outputAS, mAnnots, "Out", featureMap("v", {value})); }}'
        return transduce(HEAD + block, "aa bb cc 4", ("Box", 3, 8, {"n": 5, "s": "x"}), **limits)[-1][2]["v"]

    return run


def table(rows):
    return [tuple(part.strip() for part in row.rsplit("  is  ", 1)) for row in rows.strip().splitlines()]


LANGUAGE = r"""
7 / 2 + " " + -7 / 2 + " " + -7 % 3 + " " + 7 / 2.0  is  3 -3 -1 3.5
Integer.MAX_VALUE + 1  is  -2147483648
Integer.MAX_VALUE + 1L  is  2147483648
(1 << 33) + " " + (1L << 33) + " " + (-8 >> 1) + " " + (-8 >>> 28) + " " + (~5 & 0xF ^ 1)  is  2 8589934592 -4 15 11
1 / 0.0 + " " + 0 / 0.0 + " " + 1e-4 + " " + 1e21 + " " + 100.0f + " " + -0.0  is  Infinity NaN 1.0E-4 1.0E21 100.0 -0.0
(char) ('a' + 1) + "" + 'c' + (int) 'a' + (int) 3.9 + (byte) 200 + (long) 1e30  is  bc973-569223372036854775807
char c = 'a'; c++; c += 2; => c  is  d
int i = 1; i += 2.7; int j = i++ + ++i; => i + " " + j  is  5 8
double d = 1; Double e = d / 2; => d + " " + e + " " + (true ? 1 : 2.0)  is  1.0 0.5 1.0
Long a = 1000L, b = 1000L; => (a == b) + " " + (new String("x") == "x") + " " + (a != null)  is  true true true
String s = null; s += 1; => s  is  null1
int n = 0; outer: for (int i = 0; ; i++) { for (int j = 0; j < 3; j++) { if (j == 2) continue outer; if (i == 2) break outer; n++; } } => n  is  4
int n = 0; do { n++; } while (false); for (;;) { if (++n > 3) break; } ; => n  is  4
String s = ""; switch (2) { case 1: s += 1; case 2: case 3: s += 2; default: s += 3; break; case 4: s += 4; } => s  is  23
switch ("b") { case "a", "b" -> 1; default -> { yield 2; } }  is  1
String s = ""; try { try { int[] a = {1}; a[1] = 2; } finally { s += "f"; } } catch (NullPointerException | IndexOutOfBoundsException e) { s += e; } => s  is  fjava.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1
String s = ""; try { Integer i = null; int j = i + 1; } catch (NullPointerException e) { s = "null"; } => s  is  null
int[][] g = new int[2][3]; g[1][2]++; String w[] = new String[] {"a", null}; => Arrays.toString(g[1]) + g.length + w[1]  is  [0, 0, 1]2null
Object o = "abc"; var list = new ArrayList<String>(); if (o instanceof String s && s.length() > 2) list.add(s); => list  is  [abc]
List raw = new ArrayList(); raw.add("abc"); => ((String) raw.get(0)).length()  is  3
char c = '}'; /* } */ => "\u0041\101\t".trim() + c  is  AA}
List<Integer> l = new ArrayList<>(Arrays.asList(5, 1, 0)); l.remove(0); l.remove(Integer.valueOf(0)); => l  is  [1]
List<String> l = new ArrayList<>(List.of("bb", "a", "ccc")); Collections.sort(l, new Comparator<String>() { @Override public int compare(String a, String b) { return size(b) - size(a); } private int size(String s) { return s.isEmpty() ? 0 : 1 + size(s.substring(1)); } }); => l  is  [ccc, bb, a]
List<String> l = Arrays.asList("bb", "b", "ab"); l.sort(Comparator.comparing(String::length).thenComparing(s -> s).reversed()); => l  is  [bb, ab, b]
Map<String,Integer> m = new HashMap<String,Integer>() {{ put("one", 1); put("two", 2); }}; => m.get("two")  is  2
class H { int twice(int x) { return 2 * x; } } => new H().twice(4)  is  8
class P { String k; int n; P(String k, int n) { this.k = k; this.n = n; } } List<P> l = new ArrayList<>(); l.add(new P("a", 2)); l.get(0).n++; => l.get(0).k + l.get(0).n  is  a3
class C implements Comparator<String> { public int compare(String a, String b) { return b.compareTo(a); } } List<String> l = new ArrayList<>(List.of("a","b")); Collections.sort(l, new C()); => l  is  [b, a]
Object o = new Object(); int n = 0; synchronized (o) { n++; } => n  is  1
char c = true ? 'a' : 0; => c + "" + (true ? 'a' : 1)  is  aa
List<String> l = new ArrayList<>(List.of("b","a")); String[] a = l.toArray(new String[0]); String[] b = l.toArray(String[]::new); Arrays.sort(a, Collections.reverseOrder()); => a[0] + b[1] + a.length  is  ba2
String r; try { Double.parseDouble(""); r = "ok"; } catch (NumberFormatException e) { r = e.getMessage(); } => r  is  empty String
class P implements Comparable<P> { int n; P(int k) { n = k; } public int compareTo(P o) { return o.n - n; } public String toString() { return "p" + n; } } => new TreeSet<>(List.of(new P(1), new P(2)))  is  [p2, p1]
var counter = new Object() { int n = 1; void add(int k) { n += k; } }; List.of(1, 2).forEach(k -> counter.add(k)); => counter.n  is  4
int n = 0; try (Scanner s = new Scanner("7")) { n = s.nextInt(); } finally { n++; } => n  is  8
"""
LIBRARY = r"""
" a b ".trim().toUpperCase().replace(' ', '-').concat("!") + "abc".indexOf('c') + "abca".lastIndexOf("a") + "b".compareTo("a")  is  A-B!231
Arrays.toString(",a,,b,,".split(",")) + "a b c".split(" ", 2)[1] + "abc".split("").length + "".split(",").length  is  [, a, , b]b c31
"a1b22".replaceAll("(?<n>\\d+)", "<${n}\\$$1>") + "aa".replaceFirst("a", "") + "ab".replaceAll("", "-")  is  a<1$1>b<22$22>a-a-b-
String.format("%5.2f|%-3s|%,d|%b|%x|%e|%2$S%%", 2.675, "a", 1234567, null, 255, 1234.5)  is  2.68|a  |1,234,567|false|ff|1.234500e+03|A%
String.join("+", new TreeSet<>(List.of("b", "a"))) + String.valueOf(new char[] {'x'}) + String.valueOf('y')  is  a+bxy
new StringBuilder("ab").append(1).append('c').insert(0, 2.0).deleteCharAt(1).reverse()  is  c1ba02
Matcher x = Pattern.compile("(a)(b)?", Pattern.CASE_INSENSITIVE).matcher("xA ab"); StringBuffer b = new StringBuffer(); while (x.find()) x.appendReplacement(b, x.start() + x.group(2)); => x.appendTail(b)  is  x1null 3b
StringTokenizer t = new StringTokenizer("a, b", ", "); => t.countTokens() + t.nextToken() + t.hasMoreTokens()  is  2atrue
StringUtils.capitalize("ab") + StringUtils.leftPad("7", 3, '0') + StringUtils.isBlank(null) + StringUtils.join(List.of(1, 2), ",")  is  Ab007true1,2
Math.round(-2.5) + " " + Math.max(1, 2.0) + " " + Math.abs(-3) + " " + Math.floor(-0.5) + " " + Math.sqrt(-1) + " " + Math.pow(2, 3)  is  -2 2.0 3 -1.0 NaN 8.0
Integer.parseInt("-ff", 16) + Long.toString(5, 2) + Double.valueOf(" 2.5 ").intValue() + Float.parseFloat("0.1") + Boolean.valueOf("TRUE")  is  -25510120.1true
Character.isDigit('7') + "" + Character.toUpperCase('é') + Character.getNumericValue('7')  is  trueÉ7
new HashSet<>(List.of("apple", "banana", "cherry"))  is  [banana, apple, cherry]
Map<String, Integer> n = new TreeMap<>(); for (String w : "b a b".split(" ")) n.merge(w, 1, Integer::sum); String s = ""; for (Map.Entry<String, Integer> e : n.entrySet()) s += e.getKey() + e.getValue() * 2; => s + n  is  a2b4{a=1, b=2}
Map<Annotation, List<String>> by = new HashMap<>(); by.computeIfAbsent(getOnlyAnn(mAnnots), k -> new ArrayList<>()).add("x"); => by.get(mAnnots.iterator().next())  is  [x]
FeatureMap f = featureMap("a", 1, "b", 2); f.keySet().retainAll(Set.of("b")); => f  is  {b=2}
List<Integer> l = new LinkedList<>(List.of(1, 2, 3)); for (Iterator<Integer> i = l.iterator(); i.hasNext();) if (i.next() < 3) i.remove(); => l  is  [3]
Stack<String> s = new Stack<>(); s.push("a"); s.push("b"); Deque<String> d = new ArrayDeque<>(s); d.push(s.pop()); => d + s.peek() + Collections.max(d)  is  [b, a, b]ab
inputAS.get("Token").stream().filter(t -> start(t) > 0).map(t -> stringFor(doc, t)).sorted().collect(Collectors.joining("|"))  is  4|bb|cc
TreeMap<Long, String> t = new TreeMap<>(Map.of(1L, "a", 5L, "b")); AtomicInteger n = new AtomicInteger(); t.forEach((k, v) -> n.incrementAndGet()); => t.floorKey(4L) + " " + t.higherKey(5L) + t.tailMap(5L) + n  is  1 null{5=b}2
new StringJoiner("-", "<", ">").add("a").add(java.text.Normalizer.normalize("é", Normalizer.Form.NFD).replaceAll("\\p{M}", ""))  is  <a-e>
new BigDecimal("2.345").multiply(BigDecimal.TEN).setScale(1, RoundingMode.HALF_UP) + " " + BigDecimal.ONE.divide(new BigDecimal(3), 2, BigDecimal.ROUND_UP).doubleValue()  is  23.5 0.34
new java.text.DecimalFormat("#.##").format(0.125) + " " + new DecimalFormat("#,##0.00").format(1234) + " " + NumberFormat.getInstance().parse("1,200.5 mg")  is  0.12 1,234.00 1200.5
Calendar c = Calendar.getInstance(); c.setTime(new SimpleDateFormat("d MMM yy").parse("31 january 20")); c.add(Calendar.MONTH, 1); => new SimpleDateFormat("EEE yyyy-MM-dd'T'").format(c.getTime())  is  Sat 2020-02-29T
LocalDate d = LocalDate.parse("20200301", DateTimeFormatter.ofPattern("yyyyMMdd")); => d.minusDays(1) + " " + ChronoUnit.YEARS.between(LocalDate.of(1950, 3, 2), d)  is  2020-02-29 69
List<Integer> l = new ArrayList<>(List.of(1,2,3,4)); l.subList(0, 2).clear(); => l  is  [3, 4]
List<Integer> l = new ArrayList<>(List.of(4,3,2,1)); Collections.sort(l.subList(0, 3)); => l  is  [2, 3, 4, 1]
Scanner s = new Scanner("12 mg 2.5"); String r = ""; while (s.hasNext()) { if (s.hasNextInt()) r += s.nextInt() + 1; else if (s.hasNextDouble()) r += s.nextDouble(); else r += s.next(); } s.close(); => r  is  13mg2.5
new Scanner("abc 12 x").useDelimiter("\\D+").nextInt()  is  12
StringTokenizer t = new StringTokenizer("a b,c"); => t.nextToken() + t.nextToken(",")  is  a b
"abc".getBytes().length + " " + "é".getBytes("UTF-8").length + new String("é".getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1)  is  3 2Ã©
char[] c = "hello".toCharArray(); c[0] = Character.toUpperCase(c[0]); Arrays.sort(c); => new String(c) + new String(c, 1, 2) + String.valueOf(c, 0, 1)  is  HelloelH
Character.getType('a') == Character.LOWERCASE_LETTER  is  true
Character.isLetter("a".codePointAt(0)) + "" + Character.toString('a') + Character.valueOf('a').compareTo('c') + Character.forDigit(11, 16) + Character.toChars(65)[0] + Character.charCount(65) + Character.isSpace(' ') + Character.toLowerCase(65)  is  truea-2bA1true97
Matcher m = Pattern.compile("(\\d+)\\s*(mg|g)").matcher("5 mg, 10g"); List<String> l = new ArrayList<>(); while (m.find()) l.add(m.group(1) + m.end()); => l + "" + m.reset().results().map(r -> r.group(2)).collect(Collectors.toList()) + m.replaceAll(r -> r.group().toUpperCase())  is  [54, 109][mg, g]5 MG, 10G
Matcher m = Pattern.compile("\\d").matcher("1a2b3"); m.region(1, 4); String r = ""; while (m.find()) { MatchResult x = m.toMatchResult(); r += x.group() + x.start(); } => r  is  22
MessageFormat.format("{0} and {1}", "a", 2)  is  a and 2
List<String> l = new ArrayList<>(List.of("b","a")); l.sort(null); Collections.sort(l, String.CASE_INSENSITIVE_ORDER); l.sort(String::compareTo); l.sort(Comparator.nullsFirst(Comparator.naturalOrder())); => l  is  [a, b]
Vector<String> v = new Vector<>(); v.addElement("a"); v.insertElementAt("b", 0); v.setElementAt("c", 1); String r = ""; for (Enumeration<String> e = v.elements(); e.hasMoreElements();) r += e.nextElement(); v.removeElementAt(0); v.removeAllElements(); => r + v  is  bc[]
Hashtable<String,String> h = new Hashtable<>(); h.put("a", "b"); => h.keys().nextElement() + h.elements().nextElement() + h.contains("b") + Collections.list(h.keys())  is  abtrue[a]
LinkedList<String> l = new LinkedList<>(List.of("a","b")); Iterator<String> i = l.descendingIterator(); StringBuilder b = new StringBuilder(); i.forEachRemaining(b::append); => b + l.removeFirst()  is  baa
PriorityQueue<Integer> q = new PriorityQueue<>(Comparator.reverseOrder()); q.add(1); q.offer(5); q.add(3); => q.poll() + " " + q.peek() + q.size()  is  5 32
TreeMap<Long,String> t = new TreeMap<>(); t.put(5L,"a"); t.put(1L,"b"); t.put(9L,"c"); => t.floorEntry(6L).getValue() + t.descendingMap() + t.subMap(1L, 9L) + t.headMap(5L, true) + t.descendingKeySet() + t.pollFirstEntry() + t.ceilingEntry(10L) + t.navigableKeySet().first()  is  a{9=c, 5=a, 1=b}{1=b, 5=a}{1=b, 5=a}[9, 5, 1]1=bnull5
NavigableMap<String,Integer> t = new TreeMap<>(String.CASE_INSENSITIVE_ORDER); t.put("Jan", 1); t.put("JAN", 2); => t.get("jan") + " " + t + t.containsKey("jAn")  is  2 {Jan=2}true
TreeSet<Integer> t = new TreeSet<>(List.of(1,5,9)); => t.subSet(1, 9) + "" + t.headSet(5, true) + t.descendingIterator().next() + t.tailSet(5, false) + t.subSet(1, false, 9, true)  is  [1, 5][1, 5]9[9][5, 9]
Stream.of("a","bb","cc").collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.mapping(String::toUpperCase, Collectors.joining("+")))) + "" + Stream.of(1,2,3).collect(Collectors.partitioningBy(i -> i > 1)) + Stream.of(1,2).collect(Collectors.summingInt(i -> i)) + Stream.of(1,2).collect(Collectors.averagingDouble(i -> i))  is  {1=A, 2=BB+CC}{false=[1], true=[2, 3]}31.5
Stream.of("b","a").collect(Collectors.toMap(s -> s, String::length, (a, b) -> a, LinkedHashMap::new)) + "" + Stream.of(1,2,3).takeWhile(i -> i < 3).dropWhile(i -> i < 2).peek(i -> {}).collect(Collectors.toUnmodifiableList()) + Stream.empty().count() + Stream.of(1).iterator().next()  is  {b=1, a=1}[2]01
OptionalDouble o = Stream.of("1","2").mapToDouble(Double::parseDouble).average(); OptionalInt i = IntStream.of(1,2).max(); => o.orElse(0) + " " + i.getAsInt() + Stream.<Double>empty().mapToDouble(x -> x).sum() + Stream.<Double>empty().mapToDouble(x -> x).max().orElse(0)  is  1.5 20.00.0
Optional.ofNullable((String) null).map(String::trim).orElse("none") + Optional.of("a").flatMap(s -> Optional.of(s + "b")).orElseThrow(() -> new RuntimeException()) + Optional.empty().or(() -> Optional.of(1)).get()  is  noneab1
AtomicBoolean b = new AtomicBoolean(); AtomicReference<String> r = new AtomicReference<>("a"); AtomicLong n = new AtomicLong(); List.of(1).forEach(x -> { b.set(true); r.set("b"); n.getAndAdd(2); }); => b.get() + r.get() + n  is  trueb2
Date a = new SimpleDateFormat("yyyy-MM-dd HH:mm").parse("2020-03-01 10:30"), b = new SimpleDateFormat("MMMM d, yyyy", Locale.ENGLISH).parse("January 5, 2020"); => TimeUnit.MILLISECONDS.toDays(a.getTime() - b.getTime()) + " " + TimeUnit.DAYS.convert(a.getTime() - b.getTime(), TimeUnit.MILLISECONDS) + a + a.getYear() + a.getMonth() + a.getDate() + a.compareTo(b)  is  56 56Sun Mar 01 10:30:00 UTC 2020120211
Calendar c = new GregorianCalendar(2020, Calendar.FEBRUARY, 10); Calendar d = (Calendar) c.clone(); d.setTimeInMillis(0); => c.getActualMaximum(Calendar.DAY_OF_MONTH) + " " + (c.get(Calendar.DAY_OF_WEEK) == Calendar.MONDAY) + d.get(Calendar.YEAR) + new DateFormatSymbols().getMonths()[1]  is  29 true1970February
Calendar c = Calendar.getInstance(); c.set(Calendar.DAY_OF_MONTH, 31); c.set(Calendar.MONTH, 2); c.set(Calendar.YEAR, 2020); => new SimpleDateFormat("yyyy-MM-dd").format(c.getTime())  is  2020-03-31
LocalDate a = LocalDate.of(1950, Month.MARCH, 2), b = LocalDate.parse("5 Jan 2020", DateTimeFormatter.ofPattern("d MMM uuuu")); Period p = Period.between(a, b); => p.getYears() + " " + p.getMonths() + p.getDays() + b.getDayOfWeek() + b.getMonth() + b.getMonth().getValue() + b.withDayOfMonth(1) + b.lengthOfMonth() + b.isLeapYear() + b.plus(2, ChronoUnit.WEEKS) + b.getDayOfYear() + Month.valueOf("MAY").getValue() + b.format(DateTimeFormatter.BASIC_ISO_DATE)  is  69 103SUNDAYJANUARY12020-01-0131true2020-01-195520200105
Character c = 'x'; Map<Character,Integer> m = new HashMap<>(); m.put('I', 1); m.put('V', 5); => m.get("IV".charAt(1)) + "" + m + c  is  5{V=5, I=1}x
StringUtils.substringBetween("a(b)", "(", ")") + StringUtils.getLevenshteinDistance("kitten", "sitting") + org.apache.commons.text.WordUtils.capitalizeFully("aB cd") + NumberUtils.toInt("x", 3)  is  b3Ab Cd3
new BigDecimal("1234.567").round(new MathContext(2)).toPlainString() + String.format("%(d %<d", -3)  is  1200(3) -3
new SimpleDateFormat("yyyy-MM-dd'T'HH:mmZ").format(new SimpleDateFormat("MMM dd HH:mm Z yyyy").parse("Aug 27 13:08 +0100 2008"))  is  2008-08-27T12:08+0000
"""
GATE = r"""
getOnlyAnn(mAnnots).getFeatures().get("n").equals(5) + " " + ((Number) getOnlyAnn(mAnnots).getFeatures().get("n")).doubleValue()  is  true 5.0
inputAS.get(0).getType() + inputAS.get(4L).size() + inputAS.get(new HashSet<>(List.of("Box", "Token"))).size()  is  Token15
getOverlappingAnnotations(inputAS, mAnnots, "Token").size() + "" + getCoextensiveAnnotations(inputAS, mAnnots).size() + getAnnotationsEndingAtOffset(inputAS, 8L).size()  is  212
minus(inputAS.get("Token"), getContainedAnnotations(inputAS, mAnnots)).size() + "" + plus(mAnnots, inputAS.get(0)).size()  is  22
String s = ""; try { s = doc.getContent().getContent(3L, 5L).toString(); doc.getContent().getContent(3L, 99L); } catch (InvalidOffsetException e) { s += "!"; } => s  is  bb!
AnnotationSet tokens = inputAS.get("Token"); inputAS.removeAll(tokens); => tokens.size() + " " + inputAS.get("Token").size()  is  4 0
AnnotationSet other = doc.getAnnotations("Other"); addAnn(other, 0, 1, "X", null); Annotation a = inputAS.get(0); boolean before = other.contains(a); other.add(a); other.add(a); => before + " " + other.size() + other.remove(a) + other.getAllTypes() + inputAS.contains(a)  is  false 2true[X]true
AnnotationSet mine = new gate.annotation.AnnotationSetImpl(doc); mine.addAll(inputAS.get("Token")); mine.remove(inputAS.get(0)); => mine.firstNode().getOffset() + " " + inputAS.size()  is  3 5
List<Annotation> l = new ArrayList<Annotation>(inputAS); Collections.sort(l, new OffsetComparator()); => l.get(2).getType() + l.get(2).overlaps(l.get(1)) + l.get(1).withinSpanOf(l.get(2))  is  Boxtruetrue
ruleName() + phaseName() + bindings.keySet() + inputAS.getName() + ANNIEConstants.TOKEN_ANNOTATION_TYPE  is  RP[m]nullToken
inputAS.get(Collections.max(Arrays.asList(0L, 3L))).size() + inputAS.get(Collections.max(List.of(0, 3))).getType()  is  2Token
class Marker { int mark() throws InvalidOffsetException { return outputAS.add(0L, 1L, "H", null); } } => Stream.of(new Marker()).map(Marker::mark).toList()  is  [5]
AnnotationSet all = inputAS.get(); Annotation a = inputAS.get(1); inputAS.remove(a); int id = addAnn(inputAS, 0, 9, "Token", null); inputAS.remove(inputAS.get(0)); => all.size() + "" + all.contains(a) + (all.get(1) == a) + all.get(id) + all.get("Token").get(0L, 1L).size() + inputAS.get("Token").size()  is  5truetruenull13
for (int i = 0; i < 60; i++) addAnn(outputAS, i % 3, i == 30 ? 9 : 3, "X", null); => outputAS.get("X").lastNode().getOffset()  is  9
"""


@pytest.mark.parametrize(("code", "printed"), table(LANGUAGE) + table(LIBRARY) + table(GATE))
def test_values(java, code, printed):
    statements, _, value = code.rpartition("=>")
    assert java(f'{statements} => "" + ({value})').strip() == printed


@given(*[st.integers(-(2**31), 2**31 - 1)] * 2)
def test_division_and_remainder_recompose(java, one, other):
    assert java(f"int a = {one}, b = {other or 1}; => a / b * b + a % b") == one


@pytest.mark.parametrize(
    ("code", "stored"),
    [
        ("getOnlyAnn(mAnnots)", 4),
        ("mAnnots.firstNode()", 3),
        ('new TreeSet<>(List.of("b", "a"))', ["a", "b"]),
        ("List.of('c', 0.1f, 0 / 0.0, new StringBuilder(\"s\"))", ["c", 0.1, "NaN", "s"]),
        ("Map.of(1, true)", {"1": True}),
        ("List l = new ArrayList(); l.add(l); => l", [None]),
    ],
)
def test_objects_are_stored_as_json(java, code, stored):
    assert java(code) == stored


REFUSED = r"""
new java.io.File("x").delete();  is  the class java.io.File is not supported. An action reaches only the document
Runtime.getRuntime().exec("x");  is  the class Runtime is not supported
System.exit(1);  is  System.exit() is not supported
System.getenv("HOME");  is  System.getenv() is not supported
doc.getClass();  is  Document.getClass() is not supported
Object c = String.class;  is  class literal is not supported
doc.getSourceUrl().openStream();  is  URL.openStream() is not supported
doc.__class__.toString();  is  Document has no field '__class__'
List.of(doc).forEach(d -> d.__init__());  is  the method __init__() is not supported
new Date();  is  Date() is not supported. An action has no clock
new java.util.Scanner(System.in);  is  the field System.in is not supported
try (java.io.Writer w = new java.io.FileWriter("x")) {}  is  java.io.Writer is not supported. An action reaches only the document
System.currentTimeMillis();  is  An action has no clock
enum A { B }  is  enum declaration is not supported
class A { int f(int i) { return 1; } int f(String s) { return 2; } }  is  two methods with one name
class A { public int hashCode() { return 1; } }  is  own hashCode() is not supported
class A { static int count; }  is  a static field must be final
class A { int call; } new A().parameters = 1;  is  only a variable
class A {} boolean b = doc instanceof A;  is  instanceof is not supported
mAnots.size();  is  unknown variable 'mAnots'. Did you mean 'mAnnots'?
mAnnots.fristNode();  is  Did you mean 'firstNode'?
annotations.size();  is  use inputAS or outputAS
"a".substring("b");  is  substring(String) is not supported. There is: substring(int), substring(int, int)
int i = "a";  is  String cannot be used as int
if (mAnnots.size()) return;  is  int cannot be used as boolean
doc.getFeatures().get("a").length();  is  Cast the value to its class first
outputAS.add(0L, 1L, "X", null);  is  can throw InvalidOffsetException, which must be caught
break;  is  'break' is outside any loop
int i = 1 int j = 2;  is  Java syntax
"a".split("\d");  is  Double the backslash
"""


@pytest.mark.parametrize(("code", "message"), table(REFUSED))
def test_refused_at_load(code, message):
    with pytest.raises(GrammarError) as raised:
        Program(parse_grammar(f"{HEAD}{{ {code} }}"))
    assert str(raised.value.faults[0]).startswith("grammar.jape:4:")
    assert message in str(raised.value)


def test_all_faults_are_listed_once_with_their_places():
    rules = '{ String é = "é"; Foo f = null;\n f.bar(); nope(); }\nRule: S ({A}):a --> :b.X = {}, { x = 1; }'
    with pytest.raises(GrammarError) as raised:
        Program(parse_grammar(HEAD + rules))
    assert [fault.place[1:] for fault in raised.value.faults] == [(4, 19), (5, 11), (6, 22), (6, 34)]


def test_an_imported_class_is_not_taken_for_ours():
    with pytest.raises(GrammarError, match=r"org\.other\.Pattern is not supported"):
        Program(parse_grammar("Imports: { import org.other.Pattern; }" + HEAD + '{ Pattern.compile("a"); }'))


def test_every_signature_names_known_classes():
    def names(types):
        return {name for type in types for name in {type.name, *names(type.arguments)}}

    methods = [one for owner in CLASSES.values() for overloads in owner.methods.values() for one in overloads]
    used = names([type for method in methods for type in (method.result, *method.parameters)])
    assert {name for name in used if len(name) > 1} <= {*CLASSES, *BOXES, "void"}


RUNAWAY = r"""
while (true) { try { for (;;) {} } catch (Throwable t) {} finally { continue; } }  is  max-action-steps
Function[] f = new Function[1]; f[0] = x -> f[0].apply(x); f[0].apply(1);  is  nested calls
class A { A next = new A(); } new A();  is  nested calls
class A { int f() { return f(); } } new A().f();  is  nested calls
String s = "ab"; while (true) s += s;  is  max-action-megabytes
StringBuilder b = new StringBuilder("ab"); while (true) b.append(b);  is  max-action-megabytes
List l = new ArrayList(List.of(1)); while (true) l.addAll(l);  is  max-action-megabytes
int[][] a = new int[2000000000][2000000000];  is  max-action-megabytes
"ab".repeat(2000000000);  is  max-action-megabytes
String.format("%999999999s", "");  is  max-action-megabytes
String s = "a".repeat(100000); s.replace("a", s);  is  max-action-megabytes
String s = "a".repeat(100000); s.replaceAll("a", s);  is  max-action-megabytes
IntStream.range(0, 2000000000).count();  is  max-action-steps
List l = new ArrayList(); for (int i = 0; i < 45; i++) l = List.of(l, l); l.toString();  is  max-action-steps
List l = new ArrayList(); for (int i = 0; i < 45; i++) l = List.of(l, l); doc.getFeatures().put("l", l);  is  max-action-megabytes
List l = new ArrayList(); l.add(l); l.hashCode();  is  nested calls or collections
while (true) addAnn(outputAS, mAnnots, "X", null);  is  max-annotations
BigDecimal b = BigDecimal.TEN; while (true) b = b.multiply(b);  is  ArithmeticException
"""


@pytest.mark.parametrize(("code", "message"), table(RUNAWAY))
def test_runaway_actions_fail_the_document(java, code, message):
    with pytest.raises(RuleError, match=message) as raised:
        java(f"{code} => 1", action_steps=5000, action_megabytes=1, annotations=100)
    assert "the rule R " in str(raised.value)


def test_slow_steps_meet_the_time_limit(java):
    with pytest.raises(RuleError, match="max-action-seconds"):
        java("List l = Collections.nCopies(1000, 1); while (true) l.contains(2); => 1", action_seconds=0.05)


def test_an_exception_names_the_rule_the_line_and_the_text(java):
    with pytest.raises(RuleError) as raised:
        java('int i = 0;\nbindings.get("none").size(); => 1')
    assert str(raised.value) == (
        'grammar.jape:5: the rule R of the phase P failed at offset 3 ("bb cc 4"): '
        "NullPointerException: size() was called on null"
    )


def test_blocks_share_variables_and_return_skips_the_rest(transduce):
    actions = '{ String type = "Made"; }, :m{ addAnn(outputAS, mAnnots, type, null); return; }, :m.Never = {}'
    assert transduce(HEAD + actions, "a", ("Box", 0, 1)) == [("Made", "a", {})]


def test_long_chains_are_not_nesting(java):
    branches = " else ".join(f"if (n == {number}) found = {number};" for number in range(400))
    assert java(f"int n = 399, found = 0; {branches} => found" + " + 1" * 600) == 999


def test_deep_nesting_is_refused(java):
    with pytest.raises(GrammarError, match="nested"):
        java("(" * 3000 + "1" + ")" * 3000)


def test_printing_goes_to_standard_error_as_text(java, capsys):
    java('System.out.println("a\\u001b[2J"); Out.prln(1); => 1')
    assert capsys.readouterr() == ("", "a\ufffd[2J\n1\n")

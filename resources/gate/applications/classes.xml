<!--
  The classes of GATE's steps.

  like       The class whose work it does and whose parameters it has. It inherits all that it does not say here
  plugin     Where its default files are. An attribute that ends in URL is such a file, under the plugin's resources
  makes      The types that it adds, and `features` those that it sets. They tell which rules rest on a skipped step.
             A class that is not listed may make anything
  note       Said once in each run

  Any other attribute is the default of a parameter.
-->
<gate-classes>
  <class name="gate.creole.annotdelete.AnnotationDeletePR"/>
  <class name="gate.creole.annotransfer.AnnotationSetTransfer"/>

  <class name="gate.creole.tokeniser.DefaultTokeniser" plugin="annie" makes="Token SpaceToken"
         tokeniserRulesURL="tokeniser/DefaultTokeniser.rules" transducerGrammarURL="tokeniser/postprocess.jape"/>
  <class name="gate.creole.tokeniser.SimpleTokeniser" plugin="annie" makes="Token SpaceToken"
         rulesURL="tokeniser/DefaultTokeniser.rules"/>
  <class name="gate.creole.splitter.SentenceSplitter" plugin="annie" makes="Sentence Split"
         transducerURL="sentenceSplitter/grammar/main-single-nl.jape"
         gazetteerListsURL="sentenceSplitter/gazetteer/lists.def"/>
  <class name="gate.creole.splitter.RegexSentenceSplitter" plugin="annie" makes="Sentence Split"
         internalSplitListURL="regex-splitter/internal-split-patterns.txt"
         externalSplitListURL="regex-splitter/external-split-patterns.txt"
         nonSplitListURL="regex-splitter/non-split-patterns.txt"/>

  <class name="gate.creole.POSTagger" plugin="annie" features="category"
         lexiconURL="heptag/lexicon" rulesURL="heptag/ruleset"/>
  <class name="gate.stanford.Tagger" features="category" modelFile="english-left3words-distsim.tagger"
         note="scopegate's English tagger takes the place of Stanford's, so some categories will differ"/>
  <class name="gate.opennlp.OpenNlpPOS" features="category" model="en-pos-maxent.bin"
         note="scopegate's English tagger takes the place of OpenNLP's, so some categories will differ"/>
  <class name="gate.creole.morph.Morph" features="root affix"/>

  <class name="gate.creole.gazetteer.DefaultGazetteer" plugin="annie" makes="Lookup" listsURL="gazetteer/lists.def"
         gazetteerFeatureSeparator=":"/>
  <class name="gate.creole.gazetteer.SharedDefaultGazetteer" like="gate.creole.gazetteer.DefaultGazetteer"/>
  <class name="com.ontotext.gate.gazetteer.HashGazetteer" like="gate.creole.gazetteer.DefaultGazetteer"
         gazetteerFeatureSeparator=""/>
  <class name="gate.creole.gazetteer.FlexibleGazetteer" makes="Lookup"/>
  <class name="com.jpetrak.gate.stringannotation.extendedgazetteer.ExtendedGazetteer" makes="Lookup"
         gazetteerFeatureSeparator="\t"/>
  <class name="com.jpetrak.gate.stringannotation.extendedgazetteer.ExtendedGazetteer2"
         like="com.jpetrak.gate.stringannotation.extendedgazetteer.ExtendedGazetteer"/>
  <class name="com.jpetrak.gate.stringannotation.extendedgazetteer.FeatureGazetteer" gazetteerFeatureSeparator="\t"/>

  <class name="gate.creole.Transducer"/>
  <class name="gate.jape.plus.Transducer"/>
  <class name="gate.creole.ANNIETransducer" like="gate.creole.Transducer" plugin="annie" grammarURL="NE/main.jape"/>
  <class name="gate.creole.VPChunker" like="gate.creole.Transducer" plugin="tools" makes="VG"
         grammarURL="VP/VerbGroups.jape"/>

  <class name="gate.creole.orthomatcher.OrthoMatcher" plugin="annie" features="matches NMRule"
         definitionFileURL="othomatcher/listsNM.def"/>
  <class name="mark.chunking.GATEWrapper" plugin="tagger-np-chunking" annotationName="NounChunk"
         rulesURL="rules" posTagURL="pos_tag_dict"/>
  <class name="gate.creole.numbers.NumbersTagger" plugin="tagger-numbers" makes="Number"
         configURL="languages/all.xml" postProcessURL="jape/post-process.jape"/>
  <class name="gate.context.ContextFeaturesTagger" features="Negation Experiencer Temporality"
         note="ConText's features come from scopegate's `assertion`, not from the plugin's trigger lists"/>

  <class name="gate.twitter.tokenizer.TokenizerEN" like="gate.creole.tokeniser.DefaultTokeniser" plugin="twitter"
         makes="Token SpaceToken Hashtag UserID URL Emoticon"
         tokeniserRulesURL="tokeniser/DefaultTokeniser.rules" transducerGrammarURL="tokeniser/twitter+English.jape"/>
  <class name="gate.twitter.pos.POSTaggerEN" like="gate.stanford.Tagger" modelFile="gate-EN-twitter.model"/>

  <class name="romanian.RomanianTokeniser" like="gate.creole.tokeniser.DefaultTokeniser" plugin="lang-romanian"
         tokeniserRulesURL="Tokeniser/OBtokeniser.rules" transducerGrammarURL="Tokeniser/postprocess.jape"/>
  <class name="romanian.RomanianGazetteer" like="gate.creole.gazetteer.DefaultGazetteer" plugin="lang-romanian"
         listsURL="Gazeteer/list_news.def" gazetteerFeatureSeparator=""
         note="where the application names none of the Romanian gazetteer's three sets of lists, list_news.def is used"/>
  <class name="romanian.RomanianTransducer" like="gate.creole.Transducer" plugin="lang-romanian"
         grammarURL="Grammar/main.jape"/>

  <!-- With another plugin than their parent's, these have no default files: the application must name them. -->
  <class name="arabic.ArabicTokeniser" like="gate.creole.tokeniser.SimpleTokeniser" plugin="lang-arabic"/>
  <class name="arabic.ArabicGazetteer arabic.ArabicInferedGazetteer" like="gate.creole.gazetteer.DefaultGazetteer"
         plugin="lang-arabic"/>
  <class name="arabic.ArabicTransducer" like="gate.creole.Transducer" plugin="lang-arabic"/>
  <class name="arabic.ArabicOrthoMatcher" like="gate.creole.orthomatcher.OrthoMatcher" plugin="lang-arabic"/>
  <class name="cebuano.CebuanoTokeniser" like="gate.creole.tokeniser.DefaultTokeniser" plugin="lang-cebuano"/>
  <class name="cebuano.CebuanoGazetteer" like="gate.creole.gazetteer.DefaultGazetteer" plugin="lang-cebuano"/>
  <class name="cebuano.CebuanoTransducer" like="gate.creole.Transducer" plugin="lang-cebuano"/>
  <class name="hindi.HindiTokeniser" like="gate.creole.tokeniser.SimpleTokeniser" plugin="lang-hindi"/>
  <class name="hindi.HindiGazetteer" like="gate.creole.gazetteer.DefaultGazetteer" plugin="lang-hindi"/>
  <class name="hindi.HindiSplitter" like="gate.creole.splitter.SentenceSplitter" plugin="lang-hindi"/>
  <class name="hindi.HindiTransducer" like="gate.creole.Transducer" plugin="lang-hindi"/>
  <class name="hindi.HindiOrthoMatcher" like="gate.creole.orthomatcher.OrthoMatcher" plugin="lang-hindi"/>

  <!-- We lack these. -->
  <class name="gate.creole.measurements.MeasurementsTagger" makes="Measurement"/>
  <class name="gate.creole.numbers.RomanNumeralsTagger" makes="Number"/>
  <class name="gate.creole.dates.DateNormalizer" annotationName="Date" features="normalized"/>
  <class name="gate.creole.dates.DateAnnotationNormalizer" features="normalized"/>
  <class name="gate.stanford.Parser gate.opennlp.OpenNlpParser" makes="SyntaxTreeNode Dependency"/>
  <class name="gate.stanford.NER" makes="PERSON LOCATION ORGANIZATION MISC"/>
  <class name="gate.lingpipe.NamedEntityRecognizerPR" makes="PERSON LOCATION ORGANIZATION"/>
  <class name="gate.opennlp.OpenNLPNameFin" makes="Person Location Organization Date Time Money Percentage"/>
  <class name="gate.twitter.HashtagTokenizer" makes="Token"/>
  <class name="gate.opennlp.OpenNlpChunker" features="chunk"/>
  <class name="gate.creole.coref.Coreferencer" features="ENTITY_MENTION_TYPE antecedent_offset"/>
  <class name="gate.creole.DocumentNormalizer gate.creole.schema.SchemaEnforcer gate.twitter.Normaliser"/>
  <class name="gate.configurableexporter.ConfigurableExporter gate.creole.dumpingPR.DumpingPR"/>
</gate-classes>

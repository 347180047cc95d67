package io.tandian.platform.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.TruncateTokenFilter;
import org.apache.lucene.analysis.ngram.EdgeNGramTokenFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;

/**
 * Cuts {@link Folding folded} text into terms: each Chinese character and each pair of them, and each other word. An indexed word
 * also gives all its beginnings, so that a prefix costs one look-up.
 */
final class TermAnalyzer extends Analyzer {

    static final TermAnalyzer FOR_INDEX = new TermAnalyzer(true);
    static final TermAnalyzer FOR_QUERY = new TermAnalyzer(false);

    private static final int LONGEST_TERM = 24;

    private final boolean withBeginnings;

    private TermAnalyzer(boolean withBeginnings) {
        this.withBeginnings = withBeginnings;
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        Tokenizer words = new StandardTokenizer();
        TokenStream terms = new TruncateTokenFilter(new ICUFoldingFilter(words), LONGEST_TERM);
        if (withBeginnings) {
            terms = new EdgeNGramTokenFilter(terms, 1, LONGEST_TERM, /* preserveOriginal= */ false);
        }
        return new TokenStreamComponents(
                words, new CJKBigramFilter(terms, CJKBigramFilter.HAN, /* outputUnigrams= */ true));
    }

    /** So that no word matches across two texts of an entry. */
    @Override
    public int getPositionIncrementGap(String field) {
        return 2;
    }

    /** The longest term at each position of a word. Its last character is left out if the pair before covers it. */
    List<String> termsOf(String word) {
        List<String> terms = new ArrayList<>();
        try (TokenStream stream = tokenStream("", word)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            PositionIncrementAttribute step = stream.addAttribute(PositionIncrementAttribute.class);
            boolean hasPairs = false;
            stream.reset();
            while (stream.incrementToken()) {
                if (step.getPositionIncrement() == 0) {
                    terms.remove(terms.size() - 1);
                    hasPairs = true;
                }
                terms.add(term.toString());
            }
            stream.end();
            return hasPairs ? terms.subList(0, terms.size() - 1) : terms;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

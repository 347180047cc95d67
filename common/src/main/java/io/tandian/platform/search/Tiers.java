package io.tandian.platform.search;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.document.LatLonDocValuesField;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopFieldCollectorManager;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Runs a query in Lucene, one tier after another: the exact name, every word in the name, and every word anywhere. */
final class Tiers {

    private static final Pattern PINYIN = Pattern.compile("[a-z][a-z0-9]{1,100}");
    private static final int MAX_KEPT_NAMES = 1_000;
    private static final LoadingCache<String, String> FOLDED_NAMES =
            Caffeine.newBuilder().maximumSize(MAX_KEPT_NAMES).build(Folding::words);

    private final SearchQuery query;

    /** Each holds all that those before it hold. */
    private final List<Query> matches;

    Tiers(SearchQuery query) {
        this.query = query;
        Query exact = new TermQuery(new Term(Fields.KEY, query.text().key()));
        Query anywhere = anyOf(List.of(exact, everyWord(Fields.ALL)));
        this.matches = query.byRelevance()
                ? List.of(exact, anyOf(List.of(exact, everyWord(Fields.NAME))), anywhere)
                : List.of(anywhere);
    }

    List<SearchIndex.Hit> find(IndexSearcher searcher, SearchIndex.@Nullable Hit after, int limit) throws IOException {
        List<SearchIndex.Hit> hits = new ArrayList<>();
        for (int tier = after == null ? 0 : after.tier(); tier < matches.size() && hits.size() < limit; tier++) {
            int wanted = limit - hits.size();
            FieldDoc start = after != null && tier == after.tier() ? placeOf(after) : null;
            for (ScoreDoc found : searcher.search(
                            only(tier), new TopFieldCollectorManager(order(), wanted, start, wanted))
                    .scoreDocs) {
                Object[] place = ((FieldDoc) found).fields;
                hits.add(new SearchIndex.Hit(
                        tier,
                        query.near() == null ? 0 : (Double) place[0],
                        (Long) place[place.length - 1],
                        ownerOf(searcher, found.doc)));
            }
        }
        return hits;
    }

    private Sort order() {
        SearchEntry.Place near = query.near();
        return near == null
                ? new Sort(Fields.NEWEST_FIRST)
                : new Sort(LatLonDocValuesField.newDistanceSort(Fields.PLACE, near.y(), near.x()), Fields.NEWEST_FIRST);
    }

    /** Only the hit itself ties with this, and the highest document number puts it before. */
    private FieldDoc placeOf(SearchIndex.Hit hit) {
        return new FieldDoc(
                Integer.MAX_VALUE,
                Float.NaN,
                query.near() == null ? new Object[] {hit.id()} : new Object[] {hit.metres(), hit.id()});
    }

    private Query only(int tier) {
        BooleanQuery.Builder all = new BooleanQuery.Builder().add(matches.get(tier), Occur.FILTER);
        if (tier > 0) {
            all.add(matches.get(tier - 1), Occur.MUST_NOT);
        }
        query.requiredTags().forEach(tags -> all.add(anyTerm(Fields.TAG, tags), Occur.FILTER));
        if (!query.excludedOwnerIds().isEmpty()) {
            all.add(anyTerm(Fields.OWNER, query.excludedOwnerIds()), Occur.MUST_NOT);
        }
        return all.build();
    }

    private Query everyWord(String field) {
        return anyOf(query.text().readings().stream()
                .map(words -> everyWord(field, words))
                .toList());
    }

    private Query everyWord(String field, Set<String> words) {
        BooleanQuery.Builder all = new BooleanQuery.Builder();
        for (String word : words) {
            List<Query> ways = new ArrayList<>(List.of(
                    new PhraseQuery(field, TermAnalyzer.FOR_QUERY.termsOf(word).toArray(String[]::new))));
            if (PINYIN.matcher(word).matches()) {
                ways.add(new PrefixQuery(new Term(Fields.PINYIN, word)));
            }
            List<String> tags = field.equals(Fields.ALL) ? tagsNamed(word) : List.of();
            if (!tags.isEmpty()) {
                ways.add(anyTerm(Fields.TAG, tags));
            }
            all.add(anyOf(ways), Occur.FILTER);
        }
        return all.build();
    }

    private List<String> tagsNamed(String word) {
        return query.tagNames().entrySet().stream()
                .filter(tag -> Marks.indexOf(FOLDED_NAMES.get(tag.getValue()), word, 0) >= 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Query anyOf(List<Query> ways) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        ways.forEach(way -> any.add(way, Occur.SHOULD));
        return any.build();
    }

    private static Query anyTerm(String field, Collection<?> values) {
        return new TermInSetQuery(
                field,
                values.stream().map(value -> new BytesRef(value.toString())).toList());
    }

    private static long ownerOf(IndexSearcher searcher, int document) throws IOException {
        List<LeafReaderContext> segments = searcher.getIndexReader().leaves();
        LeafReaderContext segment = segments.get(ReaderUtil.subIndex(document, segments));
        NumericDocValues owners = DocValues.getNumeric(segment.reader(), Fields.OWNER);
        return owners.advanceExact(document - segment.docBase) ? owners.longValue() : 0;
    }
}

package io.tandian.platform.search;

import java.util.Map;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.LatLonDocValuesField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.SortField;

/** How an entry is laid out in Lucene. No text is stored. */
final class Fields {

    /** Raise it with any change to this class, to {@link Folding} or to {@link TermAnalyzer}. Every index is then rebuilt. */
    static final String FORMAT = "1";

    static final String ID = "id";
    static final String OWNER = "owner";
    static final String KEY = "key";
    static final String NAME = "name";

    /** The name and the texts. */
    static final String ALL = "all";

    static final String PINYIN = "pinyin";
    static final String TAG = "tag";
    static final String PLACE = "place";

    /** The order of the index itself, so a query with no point can stop when its page is full. */
    static final SortField NEWEST_FIRST = new SortField(ID, SortField.Type.LONG, /* reverse= */ true);

    private Fields() {}

    static Term idOf(long id) {
        return new Term(ID, Long.toString(id));
    }

    static Document documentOf(SearchEntry entry) {
        Document document = new Document();
        Map.of(ID, entry.id(), OWNER, entry.ownerId()).forEach((field, id) -> {
            document.add(keyword(field, id.toString()));
            document.add(new NumericDocValuesField(field, id));
        });
        String name = Folding.indexedWords(entry.name());
        document.add(keyword(KEY, Folding.key(entry.name())));
        document.add(new TextField(NAME, name, Field.Store.NO));
        document.add(new TextField(ALL, name, Field.Store.NO));
        entry.texts().forEach(text -> document.add(new TextField(ALL, Folding.indexedWords(text), Field.Store.NO)));
        entry.tags().forEach(tag -> document.add(keyword(TAG, tag)));
        if (entry.place() != null) {
            document.add(new LatLonDocValuesField(
                    PLACE, entry.place().y(), entry.place().x()));
            Pinyin.spellingsOf(entry.name()).forEach(spelling -> document.add(keyword(PINYIN, spelling)));
        }
        return document;
    }

    private static Field keyword(String field, String value) {
        return new StringField(field, value, Field.Store.NO);
    }
}

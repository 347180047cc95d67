package io.tandian.platform.search;

import io.tandian.platform.failure.FailureLog;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.Sort;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One Lucene index in a folder, which is committed together with the position in the {@link ChangeLog} that it reflects. */
final class IndexFiles implements Closeable {

    private static final FailureLog failures = new FailureLog(IndexFiles.class);
    private static final int BUFFER_MEGABYTES = 24;

    private final IndexWriter writer;
    private final SearcherManager searchers;

    private IndexFiles(IndexWriter writer) throws IOException {
        this.writer = writer;
        this.searchers = new SearcherManager(writer, null);
    }

    /** Opens the index that is there if it is whole and of this format, and otherwise begins an empty one in its place. */
    static IndexFiles open(Path folder) throws IOException {
        FSDirectory directory = FSDirectory.open(folder);
        IndexWriterConfig config = new IndexWriterConfig(TermAnalyzer.FOR_INDEX)
                .setIndexSort(new Sort(Fields.NEWEST_FIRST))
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setMergePolicy(new TieredMergePolicy().setForceMergeDeletesPctAllowed(0))
                .setCommitOnClose(false);
        if (!isUsable(directory)) {
            // Under the lock, in case the folder is another replica's.
            directory.obtainLock(IndexWriter.WRITE_LOCK_NAME).close();
            IOUtils.deleteFiles(directory, List.of(directory.listAll()));
        }
        return new IndexFiles(new IndexWriter(directory, config));
    }

    ChangeLog.Position committedPosition() {
        Map<String, String> data = new HashMap<>();
        writer.getLiveCommitData().forEach(entry -> data.put(entry.getKey(), entry.getValue()));
        return data.isEmpty()
                ? ChangeLog.Position.START
                : new ChangeLog.Position(new BigDecimal(data.get("time")), Long.parseLong(data.get("id")));
    }

    /** Those of the ids that have no entry are removed. */
    void replace(List<Long> ids, List<SearchEntry> entries) throws IOException {
        writer.deleteDocuments(ids.stream().map(Fields::idOf).toArray(Term[]::new));
        for (SearchEntry entry : entries) {
            writer.addDocument(Fields.documentOf(entry));
        }
    }

    void clear() throws IOException {
        writer.deleteAll();
        commit(ChangeLog.Position.START);
    }

    /** Lets searches see what has been written. */
    void publish() throws IOException {
        searchers.maybeRefreshBlocking();
    }

    void commit(ChangeLog.Position position) throws IOException {
        writer.setLiveCommitData(Map.of(
                        "format",
                        Fields.FORMAT,
                        "time",
                        position.time().toPlainString(),
                        "id",
                        Long.toString(position.id()))
                .entrySet());
        writer.commit();
    }

    boolean hasUncommittedChanges() {
        return writer.hasUncommittedChanges();
    }

    /** Starts to rewrite the files that still hold the words of removed entries. */
    void purge() throws IOException {
        writer.forceMergeDeletes(/* doWait= */ false);
    }

    List<SearchIndex.Hit> find(SearchQuery query, SearchIndex.@Nullable Hit after, int limit) throws IOException {
        IndexSearcher searcher = searchers.acquire();
        try {
            return new Tiers(query).find(searcher, after, limit);
        } finally {
            searchers.release(searcher);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(searchers, writer, writer.getDirectory());
    }

    private static boolean isUsable(FSDirectory directory) throws IOException {
        if (!DirectoryReader.indexExists(directory)) {
            return false;
        }
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            for (LeafReaderContext segment : reader.leaves()) {
                segment.reader().checkIntegrity();
            }
            return Fields.FORMAT.equals(reader.getIndexCommit().getUserData().get("format"));
        } catch (IOException | RuntimeException damage) {
            failures.warn(damage, "The search index in {} is damaged, and is built again", directory.getDirectory());
            return false;
        }
    }
}

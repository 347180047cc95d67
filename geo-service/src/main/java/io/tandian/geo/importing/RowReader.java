package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** A file's text, in which no row may be so long that it fills the heap, as the rest of a file after a stray quote would. */
final class RowReader extends FilterReader {

    static final int MAX_ROW_CHARACTERS = 1_000_000;

    private long row = 1;
    private long characters;

    private RowReader(Reader text) {
        super(text);
    }

    /** A byte-order mark wins over the given charset. Reading fails on bytes that do not fit. */
    static RowReader open(Path file, Charset charset) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new RowReader(new InputStreamReader(
                bytes, Charsets.toCharset(bytes.getBOMCharsetName(), charset).newDecoder()));
    }

    /** Says that a row is complete, and returns its number. */
    long endRow() {
        characters = 0;
        return row++;
    }

    /** The number of the row that is being read. */
    long row() {
        return row;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (characters > MAX_ROW_CHARACTERS) {
            throw new ApiException(ErrorCode.IMPORT_ROW_TOO_LONG, row, MAX_ROW_CHARACTERS);
        }
        int count = super.read(buffer, offset, length);
        characters += count;
        return count;
    }
}

package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's text, in which no row may be so long that it fills the heap, as the rest of a file after a stray quote would. */
final class RowReader extends FilterReader {

    private static final int MAX_ROW_CHARACTERS = 1_000_000;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private long row = 1;
    private long characters;

    private RowReader(Reader text) {
        super(text);
    }

    /** Reading fails on bytes that do not fit the charset. */
    static RowReader open(Path file, Charset charset) throws IOException {
        BufferedReader text = Files.newBufferedReader(file, charset);
        try {
            text.mark(1);
            if (text.read() != BYTE_ORDER_MARK) {
                text.reset();
            }
        } catch (IOException e) {
            text.close();
            throw e;
        }
        return new RowReader(text);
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

package io.tandian.social.words;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface WordMapper {

    /** Each list is a JSON array. */
    record Lists(String hold, String refuse) {}

    @Select("SELECT version FROM word_lists")
    long version();

    @Select("SELECT hold, refuse FROM word_lists")
    Lists lists();

    @Update("UPDATE word_lists SET version = version + 1, hold = #{hold}, refuse = #{refuse}")
    void replace(Lists lists);
}

#include "engine/storage/record.hpp"
#include "engine/storage/compression.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

constexpr Format kNoteFormat{"MISERE-?", "a note", 2};

std::string note_error(const std::string& bytes) {
  return error_of(read_record(kNoteFormat, TemporaryFile(bytes).path()));
}

TEST(StoredRecord, KeepsItsContentAndRules) {
  for (const std::string& rule_set : losing_rule_sets()) {
    const Rules rules = settings_of(rule_set).rules;
    const TemporaryFile file("old");
    ASSERT_TRUE(write_record(kNoteFormat, file.path(), rules, std::string("a\0b", 3)));
    const Result<Record> record = read_record(kNoteFormat, file.path());
    ASSERT_EQ(error_of(record), "no error");
    EXPECT_EQ(record->content, std::string("a\0b", 3));
    EXPECT_EQ(record->rules, rules);
  }
}

TEST(StoredRecord, EveryChangedOrMissingByteIsRefused) {
  const std::string sound = seal(kNoteFormat, {}, "some content");
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string changed = sound;
    changed[at] ^= 4;
    EXPECT_THAT(note_error(changed), HasSubstr(at < 8 ? "is not a note" : "is damaged")) << at;
    EXPECT_THAT(note_error(sound.substr(0, at)), HasSubstr(at == 0 ? "is empty" : "is cut short"));
    EXPECT_FALSE(unseal(kNoteFormat, changed, "memory"));
  }
  EXPECT_THAT(note_error(sound + '\n'), HasSubstr("bytes after its end"));
}

// The contents of the whole records, and then any error.
Strings whole_notes_in(const std::string& bytes) {
  const TemporaryFile file(bytes);
  RecordReader reader = *RecordReader::open(kNoteFormat, file.path());
  Strings notes;
  auto record = reader.next_whole();
  for (; record && *record; record = reader.next_whole()) notes.push_back((*record)->content);
  if (!record) notes.push_back(error_of(record));
  return notes;
}

TEST(StoredRecord, OneThatIsCutIsPassedOverButDamageIsNot) {
  const std::string first = seal(kNoteFormat, {}, "first");
  const std::string last = seal(kNoteFormat, {}, "last");
  const std::string middle = seal(kNoteFormat, {}, std::string(50, 'x') + "M");
  for (std::size_t size = 1; size + 1 < middle.size(); ++size) {
    const std::string cut = first + middle.substr(0, size);
    EXPECT_THAT(whole_notes_in(cut), ElementsAre("first"));
    EXPECT_THAT(whole_notes_in(cut + last), ElementsAre("first", "last")) << size;
    std::string changed = middle;
    changed[size] ^= 4;
    EXPECT_THAT(whole_notes_in(changed.insert(0, first).append(last)),
                ElementsAre("first", HasSubstr("damaged")));
  }
  // The next record's first letter completes this one.
  EXPECT_THAT(whole_notes_in(middle.substr(0, middle.size() - 1) + last),
              ElementsAre(EndsWith("M"), "last"));
}

TEST(StoredRecord, EarlierVersionsOpenAndLaterOnesSayWhyNot) {
  EXPECT_EQ(note_error(seal({kNoteFormat.magic, "", 1}, {}, "")), "no error");
  EXPECT_THAT(note_error(seal({kNoteFormat.magic, "", 3}, {}, "")),
              HasSubstr("version 3, and this Misere reads up to version 2"));
}

TEST(Compression, GivesBackOnlyWhatFits) {
  const std::string text(1000, 'x');
  const std::string frame = compress(text);
  EXPECT_LT(frame.size(), 50);
  EXPECT_EQ(decompress(frame, 1000), text);
  EXPECT_FALSE(decompress(frame, 999));
  EXPECT_FALSE(decompress(frame.substr(0, frame.size() - 1), 1000));
}

}  // namespace
}  // namespace misere::test

#include "engine/model/plans.h"

const RecordType reminder_type = {
    .table = "reminders",
    .size = sizeof(Reminder),
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Reminder, text, FIELD_TEXT), .required = true}),
};

static const char *reminder_coming(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                                   const Timer *timer)
{
    const Reminder *reminder = campaign_subject(campaign, &timer->record, &reminder_type);
    return reminder->text;
}

const TimerType reminder_timer = {
    .name = "reminder",
    .subject = &reminder_type,
    .ends_subject = true,
    .describe = reminder_coming,
};

const RecordType prepared_type = {
    .table = "prepared",
    .size = sizeof(Prepared),
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Prepared, name, FIELD_TEXT), .max = NAME_LETTERS_MAX, .required = true},
                     {FIELD(Prepared, line, FIELD_TEXT), .required = true},
                     {FIELD(Prepared, when, FIELD_TEXT), .since = 2},
                     {FIELD(Prepared, note, FIELD_TEXT), .since = 2}),
};

/* Chooses between an exact count and an estimate, and keeps the answer in the memo. */
#pragma once

#include "count/counting.h"
#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/general/deal-sums.h"

/* A hurried job still waits for an exact count that is expected to take less than this. */
#define CRD_QUICK_SECONDS 0.07

typedef struct CrdInquiry CrdInquiry;

/* An answer is an atomic box that starts with its provenance, or NULL when the job is stopped. */
typedef struct {
    /* Of a method that is faster than the general count; negative if none supports the question.
     * May be NULL. */
    double (*fast_seconds)(const CrdInquiry *inquiry);
    CrdProvenance *(*count_fast)(const CrdInquiry *inquiry);
    /* `sums` is NULL for no deals. */
    CrdProvenance *(*from_sums)(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                CrdCountKind kind);
    /* NULL if crd_estimate_deals() serves. */
    CrdProvenance *(*estimate)(const CrdInquiry *inquiry, const CrdDealer *dealer,
                               CrdEstimateRun *run);
    GDestroyNotify unref;
} CrdInquiryKind;

struct CrdInquiry {
    const CrdInquiryKind *kind;
    CrdDealQuestion question;
    int held_to_margin; /* the kind's own word for it; only an estimate depends on it */
    const CrdCounting *counting;
    void *data;       /* the kind's own */
    uint64_t variant; /* whatever else the answer depends on */
};

CrdProvenance *crd_inquiry_answer(const CrdInquiry *inquiry);
/* What the model of the cost expects of that call, unhurried. It is 0 if the memo has the answer.
 */
double crd_inquiry_seconds(const CrdInquiry *inquiry);

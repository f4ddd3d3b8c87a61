/* Each voice has lines for a taunt, a shot, a wound, a death, and meeting the champion. */
#include "words.h"

const ph_voice ph_voices[] = {
    /* The PHANTOM. */
    {0.5F,
     {{"I remember being you.", "You have come a long way to stop.",
       "Fifteen names. I keep them all."},
      {"Now.", "Turn, if it comforts you.", "This is how it arrives."},
      {"Good. Again.", "So I can still feel that.", "Closer than the last one."},
      {"It's yours now. I am sorry.", "At last. Mind how it fits.", "They will come for you too."},
      {"One more name to keep.", "Not today. Not you.", "The name stays with me."}}},
    /* The braggart. */
    {1.12F,
     {{"Wave to the cameras. It's your last chance.", "I've already spent your purse.",
       "Try to last. My mother is watching."},
      {"Signed, with love.", "Catch!", "This one's for the highlights."},
      {"Not the paint!", "Lucky. Everyone saw it was lucky.", "Cut that from the replay."},
      {"No, no, I had a speech ready...", "Tell them I was winning...", "Is my good side showing?"},
      {"The PHANTOM? Think of the ratings when I win.", "That name would suit me better.",
       "I saw your final. I've done better asleep."}}},
    /* The old hand. */
    {0.72F,
     {{"I've buried better, and liked them more.", "Nine seasons. You're just Tuesday.",
       "Let's not make this long, kid."},
      {"Here's a lesson.", "Mind your throttle.", "Seen this one before?"},
      {"Hm. Taught yourself that?", "I've had worse shaving.", "That will ache in the cold."},
      {"About time, I suppose.", "Good shot. Keep your nose up.", "Should have bought the farm..."},
      {"I flew against the last one to wear that name.", "Heavy, isn't it, the title?",
       "I've outlived two PHANTOMs. Three is tidy."}}},
    /* The nervous newcomer. */
    {1.5F,
     {{"I'm, um, going to destroy you. Sorry.", "Is this on? Prepare to lose!",
       "I was top of the simulator, you know."},
      {"Oh! It fired!", "Please hit, please hit...", "Missile away! I think!"},
      {"What's that light? What's that light?", "It never did that in training!",
       "Something fell off!"},
      {"Where's the handle, where's the...", "I only wanted to see it once.", "Can I start again?"},
      {"They drew me against the PHANTOM? Me?", "I have your poster. Had. I took it down.",
       "Would you sign my wreck, champion?"}}},
    /* The actuary. */
    {0.94F,
     {{"I give you one chance in nine.", "I have modelled you. It was quick.",
       "Your insurers have been told."},
      {"Solution found.", "Closing your account.", "Four seconds, give or take."},
      {"Within tolerance.", "An outlier. Noted.", "Revising my estimate."},
      {"I forgot to carry the one.", "Improbable. So improbable...", "The error was mine."},
      {"Every PHANTOM loses in the end. It is arithmetic.", "Champion: a sample of one.",
       "Your title has a half-life."}}},
    /* The zealot. */
    {0.83F,
     {{"The dark is hungry, and I am its spoon.", "I have lit a candle for you.",
       "All things fall. Let me help."},
      {"Receive this blessing.", "Go, little fire.", "Be made light."},
      {"Yes! I feel it!", "Pain is only a bell.", "The vessel cracks. Good."},
      {"Oh. It's so quiet.", "I am coming, I am coming...", "There is nobody here."},
      {"You wear a ghost's name. It wants it back.", "Blessed is the one who ends the PHANTOM.",
       "I prayed to be drawn against you, champion."}}},
    /* The wrecker. */
    {1.3F,
     {{"Nice ship. I'll take the engines.", "I strip wrecks. Hold still.",
       "What's that hull worth, by weight?"},
      {"Special delivery!", "Built this one from a kettle.", "Mind the parts I want!"},
      {"Hey! That was nearly paid for!", "Tape. Where's the tape?", "I needed that bit!"},
      {"Don't let my brother have it...", "Sold for scrap. Figures.", "Knew that weld was bad."},
      {"A piece of the PHANTOM sells for a fortune.", "Champion parts! Collector's prices!",
       "I salvaged what you left of the last one."}}},
};

_Static_assert(AG_COUNT(ph_voices) == PH_VOICES, "every voice has a row");

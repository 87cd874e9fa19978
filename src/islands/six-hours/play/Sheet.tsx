import type { Question } from "../../../rules/six-hours/game.ts";
import { QUESTIONS } from "../../../rules/six-hours/tables.ts";
import { named, voices } from "../../../rules/six-hours/voice.ts";
import { capital } from "../../../rules/words.ts";
import { More, Text } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { StepCard } from "../../common/play/StepCard.tsx";
import { Portrait } from "../Portrait.tsx";
import type { OnDesk } from "./desk.ts";
import { MeetLover } from "./LoverMoves.tsx";
import { Suspect } from "./RivalMoves.tsx";

function Answer({ desk, question }: OnDesk & { question: Question }) {
  const asked = named(QUESTIONS[question], desk.game);
  const text = formOn(desk, question).text("text");
  const answer = desk.game.answers[question];
  return answer ? (
    <p class="prose-entry">
      <b>{asked}</b> {answer}
    </p>
  ) : (
    <div class="row">
      <Text label={asked} {...text} />
      <MoveButton
        desk={desk}
        label={`Answer: ${asked}`}
        form={question}
        prose={text.value}
        move={{ type: "answer", question, text: text.value }}
      >
        Answer
      </MoveButton>
    </div>
  );
}

function Carried({ desk, list, label }: OnDesk & { list: "conditions" | "assets"; label: string }) {
  const text = formOn(desk, list).text("text");
  return (
    <>
      <h3>{capital(list)}</h3>
      {desk.game[list].map((item, at) => (
        <div class="row">
          <span class="grow">{item}</span>
          <MoveButton
            desk={desk}
            class="plain"
            label={`Lose ${item}`}
            move={{ type: "lose", list, at }}
          >
            Lose
          </MoveButton>
        </div>
      ))}
      <div class="row">
        <Text label={label} {...text} />
        <MoveButton
          desk={desk}
          label={`Add to ${list}`}
          form={list}
          move={{ type: "gain", list, text: text.value }}
        >
          Add
        </MoveButton>
      </div>
    </>
  );
}

export function Sheet({ desk }: OnDesk) {
  const { game } = desk;
  const { hero, rival } = voices(game);
  return (
    <StepCard
      book={desk.book}
      title={hero.Name}
      asks="Answer the open questions whenever the story does."
      rule="hero#open-questions"
    >
      <Portrait cast={game} />
      {!game.lover && (
        <More summary="Meet the Lover">
          <MeetLover desk={desk} />
        </More>
      )}
      {game.rival ? (
        <p>The Rival is {game.rival.name || game.rival.isLover ? rival.name : "revealed"}.</p>
      ) : (
        <More summary="Reveal the Rival">
          <Suspect desk={desk} reveal />
        </More>
      )}
      {(Object.keys(QUESTIONS) as Question[]).map((question) => (
        <Answer desk={desk} question={question} />
      ))}
      <h3>Invocations</h3>
      <ul>
        {game.invocations.map(({ text, used }) => (
          <li>
            {used ? (
              <>
                <s>{text}</s> (used)
              </>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
      <Carried desk={desk} list="conditions" label="A new condition, which can hinder" />
      <Carried desk={desk} list="assets" label="A new asset, which can help" />
    </StepCard>
  );
}
